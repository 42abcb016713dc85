#pragma once

// Chooses where a unit should stop: towards its goal, in cover and on high ground.

#include <vector>

#include "rules/bot/tactics.hpp"

namespace vedette::bot {

/// The path for this phase. Empty if the unit should stay put. If the remaining turns allow, it
/// trades some progress for better ground.
std::vector<Spot> path_towards(const SeatContext& context, const KnownUnit& unit, const Goal& goal,
                               std::uint32_t turns_left);

}  // namespace vedette::bot
