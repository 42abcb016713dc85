#pragma once

#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// The scenario's starting position. Units with no fixed place are put at random in their zones.
Truth::Position opening_position(const std::shared_ptr<const Scenario>& scenario,
                                 const std::string& secret);

/// The first phase of a turn.
Moment start_of_turn(const Scenario& scenario, std::uint32_t turn);

}  // namespace vedette
