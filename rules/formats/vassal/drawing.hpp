#pragma once

#include "rules/formats/map/pixels.hpp"
#include "rules/formats/vassal/piece.hpp"

namespace vedette::vassal {

/// Lays `image` over `canvas`, which is RGB or RGBA, with its middle at `centre` and turned
/// clockwise. What falls outside the canvas is lost.
void draw(Pixels& canvas, const Pixels& image, Pixel centre, double degrees = 0);

/// Writes digits and dashes near the foot of a counter, in black or white, whichever shows better.
void print_factors(Pixels& counter, std::string_view factors);

}  // namespace vedette::vassal
