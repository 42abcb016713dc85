#pragma once

// From one phase to the next: markers, fieldworks, weather, reinforcements and the end of the game.

#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void begin_next_phase(const ResolutionContext& context);
/// What the rows do as a turn begins, for a game that opens with no deployment.
void open_first_phase(const ResolutionContext& context);

/// The units on the board of the sides that play at that moment.
std::vector<UnitIndex> units_in_play(const Truth& truth, Moment moment);

}  // namespace vedette
