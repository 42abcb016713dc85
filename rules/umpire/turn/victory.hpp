#pragma once

// Nothing is scored before the end: a running score would say who stands on an objective.

#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

std::vector<SideIndex> broken_sides(const ResolutionContext& context);

/// The `beaten` and their allies lose. Of the rest, the alliance with the most points wins.
void end_game(const ResolutionContext& context, v1::Ending ending,
              const std::vector<SideIndex>& beaten);

}  // namespace vedette
