#pragma once

// Moves that no player plots: units that must hold their course, and charges through smoke.

#include <span>
#include <vector>

#include "rules/umpire/movement/march.hpp"
#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// At the end of a movement phase: a move straight ahead for each of `units` that must hold its
/// course and has movement left.
std::vector<v1::Move> held_courses(const ResolutionContext& context,
                                   std::span<const UnitIndex> units);

/// Rolls a charge for each unit that has just passed right through smoke, and adds any bonus to its
/// movement. With sealed orders it is too late to plot the bonus, so this returns a move straight
/// on.
std::vector<v1::Move> charge_on(const ResolutionContext& context, std::span<const Party> parties);

}  // namespace vedette
