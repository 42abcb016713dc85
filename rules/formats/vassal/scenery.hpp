#pragma once

// Pieces that are fixed to the map, such as the terrain tiles of a scenario.

#include <string>
#include <vector>

#include "rules/formats/vassal/surface.hpp"

namespace vedette::vassal {

/// Those that are on the surface, each with its place there.
std::vector<Piece> scenery_among(const std::vector<Counter>& counters, const Surface& surface);

/// `[map.terrain]`, for those that are named like a terrain of the plain rule set for hexes.
std::string terrain_of(const std::vector<Piece>& scenery, const Surface& surface,
                       Findings& findings);

}  // namespace vedette::vassal
