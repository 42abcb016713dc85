#pragma once

#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// The scenario's units, with those that have no place of their own put in their zones by the dice.
Truth::Position opening_position(const std::shared_ptr<const Scenario>& scenario,
                                 const std::string& secret);

/// The first phase of a turn.
Moment start_of_turn(const Scenario& scenario, std::uint32_t turn);

}  // namespace vedette
