#pragma once

// Seeded games of free play, with zones of control, hazards and pictured counters.

#include "rules/umpire/game.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {

/// One of the other kinds of campaign, or one under the plain rules. One in five has zones of
/// control and hazards, but no free play.
Sketch random_free_campaign(Random& random);

/// Whether the game has any use for `random_order_by_hand`.
bool has_orders_by_hand(const Scenario& scenario);

/// An order of free play or of hazards, for one of the seat's units if it takes one. Now and then
/// it names an enemy's unit, id or picture. It is often illegal.
v1::Order random_order_by_hand(Random& random, const Game& game, SeatIndex seat,
                               const v1::Unit& unit);

}  // namespace vedette::test
