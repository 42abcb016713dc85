#pragma once

// Another program's map, read but not yet put into any rule set's words.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rules/board/drawing_layout.hpp"

namespace vedette {

/// How many there are of each thing, by a phrase such as "points, which have no area".
using Tally = std::map<std::string, std::size_t>;

inline constexpr const char* elevation_on_a_table =
    R"(elevations; on a table, give an object the properties "height" and "on")";

/// A kind of tile, or anything else that may turn out to be terrain.
struct Feature {
  /// What to call it in a report, and so in a legend.
  std::string label;
  /// What only a legend can make sense of, such as a tile's number.
  std::vector<std::string> numbers;
  /// What the map calls it, the most telling first.
  std::vector<std::string> names;
  /// Its names are from a fixed list, so their parts mean nothing.
  bool has_fixed_names = false;
  std::optional<std::int16_t> elevation;
  /// Where it is, on a hex map.
  std::vector<std::uint32_t> cells;
  /// It only says more about another feature, such as a building's height.
  bool is_a_detail = false;
};

/// In pixels.
struct Shape {
  Feature feature;
  std::string name;
  /// Its number in its file, by which `on` may name it too.
  std::string number;
  std::vector<DrawingPoint> outline;
  std::optional<double> height;
  std::string on;
};

struct ForeignHexes {
  HexGrid grid;
  /// From the lowest layer up.
  std::vector<Feature> features;
  /// By cell, if the map counts heights in levels.
  std::vector<int> levels;
  Tally left_out;
};

struct ForeignTable {
  /// In pixels.
  DrawingPoint size;
  double tile_width = 1;
  std::vector<Shape> shapes;
  Tally left_out;
};

}  // namespace vedette
