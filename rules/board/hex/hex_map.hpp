#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "rules/board/hex/hex_grid.hpp"
#include "rules/board/terrain.hpp"

namespace vedette {

struct Hexside {
  std::string feature;
  Hex first;
  Hex second;
};

class HexMap {
 public:
  HexGrid grid;
  /// By cell. Every hex has at least one terrain.
  std::vector<TerrainSet> terrain;
  /// By cell, in metres.
  std::vector<std::int16_t> elevation;

  /// Empty for a hex off the map.
  TerrainSet terrain_at(Hex hex) const {
    return grid.contains(hex) ? terrain[grid.cell_of(hex)] : TerrainSet{};
  }
  int elevation_at(Hex hex) const { return elevation[grid.cell_of(hex)]; }

  /// Each hexside must be between two adjacent hexes on the map.
  void set_hexsides(std::vector<Hexside> hexsides);
  /// In map order.
  const std::vector<Hexside>& hexsides() const { return hexsides_; }
  /// The hexside features crossed when leaving `hex` towards `hex_directions[side]`.
  std::span<const Hexside> hexsides_of(Hex hex, std::size_t side) const {
    const bool has_any = !hexsides_.empty() && grid.contains(hex) &&
                         (marked_sides_[grid.cell_of(hex)] & 1U << side) != 0;
    return has_any ? hexsides_between(hex, hex + hex_directions[side]) : std::span<const Hexside>();
  }
  std::span<const Hexside> hexsides_between(Hex first, Hex second) const;

 private:
  std::vector<Hexside> hexsides_;
  /// By cell, a bit for each side that has a feature. Empty if none has.
  std::vector<std::uint8_t> marked_sides_;
};

}  // namespace vedette
