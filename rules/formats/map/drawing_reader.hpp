#pragma once

#include <vector>

#include "rules/board/hex/hex_map.hpp"
#include "rules/formats/toml/toml_value.hpp"

namespace vedette {

/// A map's `drawing`: a line of characters for each row of hexes, which its `legend` explains.
class Drawing {
 public:
  explicit Drawing(const TomlValue& map);

  /// 0 if there is no drawing.
  int rows() const { return static_cast<int>(rows_.size()); }
  /// The most common row width.
  int columns() const;
  /// `map` must already have a terrain and elevation entry for every hex.
  void paint(const Vocabulary<Terrain>& terrain, HexMap& map) const;

 private:
  struct Row {
    TomlValue line;
    /// Each character, with its offset in the line, counted in characters.
    std::vector<std::pair<std::string, std::uint32_t>> signs;
  };

  TomlValue drawing_;
  TomlValue legend_;
  std::vector<Row> rows_;
};

}  // namespace vedette
