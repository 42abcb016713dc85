#pragma once

// Drives the public library.

#include <string>

#include "tests/support/checks.hpp"
#include "vedette/belief.hpp"

namespace vedette::test {

inline std::string truth_of(const Simulation& game) {
  return game.view("referee").DebugString();
}

/// Applies an order that must be accepted, and passes the belief its seat's updates.
inline void carry_out(Simulation& game, const std::string& seat, const v1::Order& order,
                      Belief* belief = nullptr) {
  const Simulation::Answer answer = game.apply(seat, order);
  REQUIRE(answer.rejection.value_or(v1::Rejection()).message() == "");
  for (const Simulation::Told& told : answer.told) {
    if (belief != nullptr && told.seat == belief->seat()) belief->hear(told.update);
  }
}

inline void follow_advice(Simulation& game, int most_orders = 100'000, Belief* belief = nullptr) {
  for (int orders = 0; orders < most_orders && !game.result(); ++orders) {
    const std::string seat = game.awaited().at(0);
    carry_out(game, seat, game.advice(seat).value(), belief);
  }
}

}  // namespace vedette::test
