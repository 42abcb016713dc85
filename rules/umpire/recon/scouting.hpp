#pragma once

// Looking that is ordered, or that comes at a set time, and the skirmishing of scouts.

#include <span>

#include "rules/umpire/movement/march.hpp"
#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// After a movement phase, each unit that has a rolled range spots what is within it.
void sweep(const ResolutionContext& context);
/// The unit may spot the nearest hidden enemy in the piece of terrain at `place`.
void search(const ResolutionContext& context, const Action& action, UnitIndex unit, Spot place);

/// As a turn begins. The winner gets a look for each point by which it beats the next best.
void hold_scouting_contest(const ResolutionContext& context);
/// Spends a look on the top counter there that has not been examined.
void examine(const ResolutionContext& context, SeatIndex seat, Spot place);

/// Where a party has stopped against an enemy, whichever has fewer scouts may be pushed back.
void push_back(const ResolutionContext& context, std::span<const Party> parties);

}  // namespace vedette
