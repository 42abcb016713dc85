#pragma once

// Moves that no player plots: those of units that must hold their course, or that charge on.

#include <span>
#include <vector>

#include "rules/umpire/movement/march.hpp"
#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// As a movement phase ends: straight on, for each of these units that is bound to its course and
/// has movement left.
std::vector<v1::Move> held_courses(const ResolutionContext& context,
                                   std::span<const UnitIndex> units);

/// Rolls for each unit that has just gone right through smoke, and adds any bonus to its movement.
/// Where orders are sealed it is too late to plot that, so this gives a move straight on.
std::vector<v1::Move> charge_on(const ResolutionContext& context, std::span<const Party> parties);

}  // namespace vedette
