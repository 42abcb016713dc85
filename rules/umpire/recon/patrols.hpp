#pragma once

// Units that no player commands. Their side knows of them only by their written reports.

#include <span>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// At the end of a movement phase, each patrol among `units` moves along its route, and then either
/// vanishes or reports.
void send_out_patrols(const ResolutionContext& context, std::span<const UnitIndex> units);

}  // namespace vedette
