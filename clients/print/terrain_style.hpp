#pragma once

#include <string_view>

namespace vedette::print {

struct TerrainStyle {
  std::string_view fill;
  /// Path data within a square of 16, repeated over the fill so that it reads in black and white.
  std::string_view motif;
};

/// A house rule's own terrain goes by a word in its name.
TerrainStyle style_of(std::string_view terrain);

}  // namespace vedette::print
