#pragma once

// Searches, timed spotting rolls, and contests between scouts.

#include <span>

#include "rules/umpire/movement/march.hpp"
#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// After a movement phase, each unit with a `rolled_range` rolls, and spots enemies within it.
void sweep(const ResolutionContext& context);
/// The unit may spot the nearest hidden enemy in the piece of terrain at `place`.
void search(const ResolutionContext& context, const Action& action, UnitIndex unit, Spot place);

/// At the start of a turn. The winner gets a look for each point by which it beats the next best.
void hold_scouting_contest(const ResolutionContext& context);
/// Spends one of the side's looks on the top unexamined counter at `place`.
void examine(const ResolutionContext& context, SeatIndex seat, Spot place);

/// Where a party has stopped against an enemy, whichever has fewer scouts may be pushed back.
void push_back(const ResolutionContext& context, std::span<const Party> parties);

}  // namespace vedette
