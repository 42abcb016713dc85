#pragma once

// Where a unit had best stop: on its way, in cover and on high ground.

#include <vector>

#include "rules/bot/tactics.hpp"

namespace vedette::bot {

/// The path for this phase. Empty if the unit is best where it is. While the turns after this one
/// leave time for it, it gives up some of the way for better ground.
std::vector<Spot> path_towards(const SeatContext& context, const v1::Unit& unit, const Goal& goal,
                               std::uint32_t turns_left);

}  // namespace vedette::bot
