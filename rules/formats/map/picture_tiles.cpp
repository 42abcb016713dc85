#include "rules/formats/map/picture_tiles.hpp"

#include <fmt/core.h>

#include "rules/formats/map/pixels.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {
namespace {

constexpr int tile_quality = 85;

struct Tile {
  int level = 0;
  PixelBox box;

  std::string name() const {
    return fmt::format("{}-{}-{}", level, box.left / Picture::tile_side,
                       box.top / Picture::tile_side);
  }
};

/// In order of level.
std::vector<Tile> tiles_for(std::size_t width, std::size_t height) {
  constexpr std::size_t side = Picture::tile_side;
  std::vector<Tile> tiles;
  if (std::max(width, height) <= Picture::longest_whole_side) return tiles;
  for (int level = 0;; ++level) {
    for (std::size_t top = 0; top < height; top += side) {
      for (std::size_t left = 0; left < width; left += side)
        tiles.push_back(
            {level, {left, top, std::min(side, width - left), std::min(side, height - top)}});
    }
    if (std::max(width, height) <= side) return tiles;
    width = (width + 1) / 2;
    height = (height + 1) / 2;
  }
}

}  // namespace

std::vector<std::string> tile_names(std::size_t width, std::size_t height) {
  std::vector<std::string> names;
  for (const Tile& tile : tiles_for(width, height)) names.push_back(tile.name());
  return names;
}

std::map<std::string, std::string> tiles_of(std::string_view picture) {
  const auto header = read_picture_header(picture);
  std::optional<Pixels> pixels = header ? pixels_of(picture, *header, true) : std::nullopt;
  std::map<std::string, std::string> tiles;
  if (!pixels) return tiles;
  int level = 0;
  for (const Tile& tile : tiles_for(pixels->width, pixels->height)) {
    if (std::exchange(level, tile.level) != tile.level) halve(*pixels);
    tiles[tile.name()] = as_jpeg(*pixels, tile.box, tile_quality).value_or("");
  }
  return tiles;
}

}  // namespace vedette
