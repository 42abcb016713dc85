#pragma once

// What the public classes keep out of sight, and have in common.

#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "rules/bot/player.hpp"
#include "rules/text/source.hpp"
#include "rules/umpire/game.hpp"
#include "vedette/simulation.hpp"

namespace vedette {

/// By seat. They keep nothing between orders, so every game of a scenario can share them.
using Advisers = std::shared_ptr<const std::vector<bot::Player>>;
Advisers advisers_for(const Scenario& scenario);

struct Simulation::State {
  Advisers advisers;
  Game game;
};

/// Throws std::invalid_argument for a unit that the seat does not know.
v1::LegalOrders legal_orders_for(const SeatContext& context, const std::vector<std::string>& units);

/// Calls `act`, and keeps our own kind of error from callers, who have no header for it.
template <class Act>
auto with_standard_errors(Act act) {
  try {
    return act();
  } catch (const InputError& error) {
    throw std::invalid_argument(error.what());
  }
}

}  // namespace vedette
