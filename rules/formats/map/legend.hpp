#pragma once

#include <cstdint>
#include <optional>

#include "rules/board/terrain.hpp"
#include "rules/formats/toml/toml_value.hpp"

namespace vedette {

inline constexpr int most_metres = 10'000;

/// What a character of a drawing, or a tile of an imported map, stands for.
struct LegendEntry {
  TerrainSet terrain;
  std::optional<std::int16_t> elevation;
};

/// A terrain, a list of them, or `{ terrain = ..., elevation = ... }`.
LegendEntry read_legend_entry(const TomlValue& value, const Vocabulary<Terrain>& terrain);

}  // namespace vedette
