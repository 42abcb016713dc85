#pragma once

// Each unit must look for every enemy within range, so the limits are on such pairs.

#include "rules/scenario/scenario.hpp"

namespace vedette {

/// How many units may all be within range of each other.
inline constexpr std::size_t most_units_in_one_view = 5000;
/// The same on a table with more corners than these, where each line takes longer to trace.
inline constexpr std::size_t most_units_in_an_intricate_view = 2000;
inline constexpr std::size_t most_corners_of_a_simple_table = 5000;

std::size_t most_units_in_one_view_of(const Board& board);
/// How many units the scenario may have, given its board, its rules and its opening conditions.
/// Where sight covers only a part of the board it allows more, for the same number of pairs.
std::size_t most_units_for(const Scenario& scenario);
/// Whether its units start so close together that they make more pairs than that limit assumes.
bool is_too_crowded(const Scenario& scenario);

}  // namespace vedette
