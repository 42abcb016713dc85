#pragma once

// Units that no player commands. Their side knows of them only by their written reports.

#include <span>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// As a movement phase ends, each patrol among these units goes on its round, and then either
/// vanishes or reports.
void send_out_patrols(const ResolutionContext& context, std::span<const UnitIndex> units);

}  // namespace vedette
