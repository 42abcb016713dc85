#pragma once

// From one phase to the next: markers, fieldworks, weather, reinforcements and the end of the game.

#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void begin_next_phase(const ResolutionContext& context);
/// Moves the turn marker, and undoes nothing. Sides must play in turn, and one must have played.
void go_back_a_phase(const ResolutionContext& context);
/// Lifts the markers whose time this is, from the units of the sides that play at `moment`.
void expire_markers(const ResolutionContext& context, Moment moment, Expiry expiry);

/// Applies the rules' start-of-turn effects, for a game that opens without deployment.
void open_first_phase(const ResolutionContext& context);

/// The on-board units of the sides that play at `moment`.
std::vector<UnitIndex> units_in_play(const Truth& truth, Moment moment);

}  // namespace vedette
