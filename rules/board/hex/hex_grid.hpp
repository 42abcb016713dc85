#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/board/hex/hex.hpp"

namespace vedette {

/// Flat-topped hexes stand in columns, of which every other sits half a hex lower. Pointy-topped
/// ones lie in rows, of which every other sits half a hex to the right.
enum class Stagger : std::uint8_t { even_columns, odd_columns, even_rows, odd_rows };

/// The shape of a hex map, and how its hexes are labelled. Columns and rows count from 1.
///
/// A pointy-topped map is a flat-topped one with columns and rows exchanged. That mirrors it, which
/// no rule can tell, so only this struct knows the difference.
struct HexGrid {
  static constexpr int longest_side = 999;

  int columns = 1;
  int rows = 1;
  Stagger stagger = Stagger::even_columns;

  constexpr bool is_pointy() const { return stagger >= Stagger::even_rows; }
  constexpr Hex at(int column, int row) const {
    const int q = (is_pointy() ? row : column) - 1;
    return {q, (is_pointy() ? column : row) - 1 - drop(q)};
  }
  constexpr int column_of(Hex hex) const { return (is_pointy() ? hex.r + drop(hex.q) : hex.q) + 1; }
  constexpr int row_of(Hex hex) const { return (is_pointy() ? hex.q : hex.r + drop(hex.q)) + 1; }
  constexpr bool contains(Hex hex) const {
    return column_of(hex) >= 1 && column_of(hex) <= columns && row_of(hex) >= 1 &&
           row_of(hex) <= rows;
  }

  /// Cells number the hexes of the map row by row.
  constexpr std::size_t cell_count() const {
    return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
  }
  constexpr std::size_t cell_of(Hex hex) const {
    const int cell = (row_of(hex) - 1) * columns + column_of(hex) - 1;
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
  /// How many whole hexes the axis of `r` has slid by, this far along the axis of `q`.
  constexpr int drop(int q) const {
    return (q + (stagger == Stagger::odd_columns || stagger == Stagger::odd_rows ? 1 : 0)) >> 1;
  }
};

}  // namespace vedette
