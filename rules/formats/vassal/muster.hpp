#pragma once

#include <optional>
#include <vector>

#include "rules/formats/vassal/counter.hpp"
#include "rules/formats/vassal/layout.hpp"

namespace vedette::vassal {

/// The pieces of the saved game, or else of a new one, and then one of each in the palette that is
/// not among those.
std::vector<Counter> muster(const Module& module, const std::optional<SavedGame>& game,
                            Layout& layout, Findings& findings);

/// Reinforcements are often left in the palette, but so are the armies of every other scenario.
/// This excludes its units if they outnumber those of a set-up that has two sides.
void exclude_other_armies(std::vector<Counter>& counters);

}  // namespace vedette::vassal
