#pragma once

#include <optional>
#include <span>
#include <string>

#include "rules/formats/vassal/layout.hpp"

namespace vedette::vassal {

struct BoardPicture {
  /// A PNG or a JPEG that a scenario can hold.
  std::string bytes;
  /// The place on the map of its top left corner.
  Pixel origin;
  /// Its pixels to one of the map's.
  double scale = 1;

  Pixel pixel_at(Pixel on_map) const {
    return {(on_map.x - origin.x) * scale, (on_map.y - origin.y) * scale};
  }
};

/// One picture of the boards, with the scenery drawn on. Nothing if no board has a picture.
std::optional<BoardPicture> paint_boards(std::span<const PlacedBoard> boards,
                                         std::span<const Piece> scenery, Images& images);

}  // namespace vedette::vassal
