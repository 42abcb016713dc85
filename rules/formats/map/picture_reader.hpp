#pragma once

#include <optional>

#include "rules/formats/map/picture_files.hpp"

namespace vedette {

/// Reads `[map.picture]`, or a plain path given instead of the table.
std::optional<Picture> read_picture(const TomlValue& value, const Board& board,
                                    PictureFiles& files);

}  // namespace vedette
