#pragma once

#include <string_view>

namespace vedette::print {

struct TerrainStyle {
  std::string_view fill;
  /// Path data within a square of 16, repeated over the fill so that it reads in black and white.
  std::string_view motif;
};

/// Chooses by a keyword in the terrain's name, so that it works for a house rule's terrain too.
TerrainStyle style_of(std::string_view terrain);

}  // namespace vedette::print
