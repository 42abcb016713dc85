#pragma once

// Seeded play of any scenario: the bot's orders, mixed with random legal ones, wild guesses, chat
// and the referee's interventions.

#include "rules/bot/player.hpp"
#include "tests/support/worlds/playthrough.hpp"
#include "tests/support/worlds/random_world.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette::test {

class RandomPlay {
 public:
  RandomPlay(Random& random, const Playthrough& playthrough);

  /// For a game that is not over.
  Step next_step();

 private:
  const Game& game() const { return playthrough_.game(); }
  Step choose();
  v1::Order for_player(SeatIndex seat);
  v1::Order for_referee();
  v1::Order reveal_a_unit();
  v1::Order table_talk(SeatIndex seat);

  Random& random_;
  const Playthrough& playthrough_;
  std::vector<bot::Player> bots_;
};

/// An order of any kind for the unit, or one that guesses at an enemy. It is often illegal.
v1::Order random_order_for(Random& random, const Game& game, SeatIndex seat, const v1::Unit& unit);

v1::Query random_query(Random& random, const Game& game, SeatIndex seat);

}  // namespace vedette::test
