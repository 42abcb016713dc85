#pragma once

// The private state and code that the public classes share.

#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "rules/bot/player.hpp"
#include "rules/text/source.hpp"
#include "rules/umpire/game.hpp"
#include "vedette/simulation.hpp"

namespace vedette {

/// The built-in bots, by seat. They are stateless, so every game of a scenario can share them.
using Advisers = std::shared_ptr<const std::vector<bot::Player>>;
Advisers advisers_for(const Scenario& scenario);

struct Simulation::State {
  Advisers advisers;
  Game game;
};

/// Throws std::invalid_argument for a unit that the seat does not know.
v1::LegalOrders legal_orders_for(const SeatContext& context, const std::vector<std::string>& units);

/// Calls `act`, and converts InputError, which has no public header, to std::invalid_argument.
template <class Act>
auto with_standard_errors(Act act) {
  try {
    return act();
  } catch (const InputError& error) {
    throw std::invalid_argument(error.what());
  }
}

}  // namespace vedette
