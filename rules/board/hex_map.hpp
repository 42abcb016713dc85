#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rules/board/hex_grid.hpp"
#include "rules/board/tags.hpp"

namespace vedette {

/// Its values are given out by a rule set's vocabulary.
enum class Terrain : std::uint8_t {};
using TerrainSet = TagSet<Terrain>;

struct Hexside {
  std::string feature;
  Hex first;
  Hex second;
};

struct HexMap {
  HexGrid grid;
  /// By cell. Every hex has at least one terrain.
  std::vector<TerrainSet> terrain;
  /// By cell, in metres.
  std::vector<std::int16_t> elevation;
  std::vector<Hexside> hexsides;

  /// Off the map there is nothing.
  TerrainSet terrain_at(Hex hex) const {
    return grid.contains(hex) ? terrain[grid.cell_of(hex)] : TerrainSet{};
  }
};

}  // namespace vedette
