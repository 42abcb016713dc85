#pragma once

// Cuts a large picture into tiles, as `Picture.tile_size` in board.proto describes.

#include <map>
#include <string>
#include <vector>

namespace vedette {

/// "LEVEL-X-Y" for each tile of a picture of this size. None if it is sent whole.
std::vector<std::string> tile_names(std::size_t width, std::size_t height);

/// JPEGs, by name. Empty if the picture cannot be decoded. Its size must have been checked.
std::map<std::string, std::string> tiles_of(std::string_view picture);

}  // namespace vedette
