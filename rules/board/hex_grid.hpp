#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/board/hex.hpp"

namespace vedette {

enum class LowColumns : std::uint8_t { even, odd };

/// The shape of a hex map, and how its hexes are labelled. Columns and rows count from 1.
struct HexGrid {
  static constexpr int longest_side = 999;

  int columns = 1;
  int rows = 1;
  LowColumns low_columns = LowColumns::even;

  constexpr Hex at(int column, int row) const { return {column - 1, row - 1 - drop(column - 1)}; }
  static constexpr int column_of(Hex hex) { return hex.q + 1; }
  constexpr int row_of(Hex hex) const { return hex.r + drop(hex.q) + 1; }

  constexpr bool contains(Hex hex) const {
    return hex.q >= 0 && hex.q < columns && row_of(hex) >= 1 && row_of(hex) <= rows;
  }

  /// Cells number the hexes of the map row by row.
  constexpr std::size_t cell_count() const {
    return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
  }
  constexpr std::size_t cell_of(Hex hex) const {
    const int cell = (row_of(hex) - 1) * columns + hex.q;
    return static_cast<std::size_t>(cell);
  }
  constexpr Hex hex_of(std::size_t cell) const {
    return at(static_cast<int>(cell) % columns + 1, static_cast<int>(cell) / columns + 1);
  }

  /// How many digits a label gives to the column, and again to the row.
  constexpr std::size_t label_digits() const { return columns > 99 || rows > 99 ? 3 : 2; }
  std::string label(Hex hex) const;
  /// The hex that a label stands for, which may be off the map. Nothing if it is not a label.
  std::optional<Hex> parse(std::string_view label) const;
  /// Where the map ends, for a hex that is off it: "the map ends at column 12".
  std::string edge_before(Hex hex) const;

 private:
  /// How many whole rows the axial row has slid down by this column.
  constexpr int drop(int q) const { return (q + (low_columns == LowColumns::odd ? 1 : 0)) >> 1; }
};

}  // namespace vedette
