#pragma once

// The referee's `Knowledge::hazards` are the true ones. Each other seat's are as it last found
// them.

#include <span>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Tells units in one place, which have just come from `from` or from off the board, of the enemy
/// hazards that they have entered, and of any that are no longer there. Returns whether they
/// entered one.
bool meet_hazards(const ResolutionContext& context, std::span<const UnitIndex> units,
                  std::optional<Spot> from);

void place_hazard(const SenderContext& context, const v1::PlaceHazard& order);
void remove_hazard(const SenderContext& context, const v1::RemoveHazard& order);

}  // namespace vedette
