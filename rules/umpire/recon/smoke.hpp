#pragma once

// Where smoke and flares fall, and for how long. A plume's lifetime is fixed when it is made.

#include <span>
#include <vector>

#include "rules/umpire/combat/engagement.hpp"

namespace vedette {

/// Adds the clouds that the attackers make by firing.
void add_fumes(const Truth& truth, const Attack& attack, std::vector<Plume>& plumes);
/// Adds an action's clouds: on the target if there is one, or else ahead of each unit.
void add_puffs(const ResolutionContext& context, const Action& action,
               std::span<const UnitIndex> units, std::optional<Spot> target,
               std::vector<Plume>& plumes);

}  // namespace vedette
