#pragma once

// Older modules have their pictures in GIF.

#include <optional>
#include <string_view>

#include "rules/formats/map/pixels.hpp"
#include "rules/formats/vassal/piece.hpp"

namespace vedette::vassal {

std::optional<Pixel> size_of_gif(std::string_view bytes);
/// Its first frame, in RGBA, or in RGB on white. Its size must have been checked.
std::optional<Pixels> pixels_of_gif(std::string_view bytes, bool as_rgb);

}  // namespace vedette::vassal
