#pragma once

// Seeded games of couriers, marches and waiting.

#include "tests/support/worlds/playthrough.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {

/// A campaign of any kind, with couriers and a commander for most formations.
Sketch random_courier_campaign(Random& random);
/// Mostly that, and otherwise one with no couriers, in which there are marches and waits.
Sketch random_long_campaign(Random& random);
/// Whether random play gives the orders below.
bool has_long_orders(const Scenario& scenario);

v1::Order random_march(Random& random, const Board& board, const v1::Unit& unit);
/// A march, a wait, a letter or a resignation; or the referee's meddling with the post.
v1::Order random_long_order(Random& random, const Game& game, SeatIndex seat);

}  // namespace vedette::test
