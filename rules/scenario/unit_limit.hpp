#pragma once

#include "rules/scenario/scenario.hpp"

namespace vedette {

/// The limit where sight spans the board, so that each unit must look for every enemy.
inline constexpr std::size_t most_units_in_one_view = 5000;

/// How many units the scenario may have, given its board, its rules and its opening conditions.
/// Where sight covers only a part of the board it allows more, for the same number of pairs.
std::size_t most_units_for(const Scenario& scenario);

}  // namespace vedette
