#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "rules/board/hex/hex.hpp"
#include "rules/board/hex/numbering.hpp"

namespace vedette {

/// Which columns or rows are offset. With flat-topped hexes, every other column is half a hex
/// lower. With pointy-topped hexes, every other row is half a hex to the right.
enum class Stagger : std::uint8_t { even_columns, odd_columns, even_rows, odd_rows };

/// The shape of a hex map, and how its hexes are labelled. Columns and rows count from 1.
///
/// A pointy-topped map is stored as a flat-topped one with columns and rows swapped. That mirrors
/// it, which affects no rule, so only this struct knows the difference.
struct HexGrid {
  static constexpr int longest_side = 999;

  int columns = 1;
  int rows = 1;
  Stagger stagger = Stagger::even_columns;
  /// Null if the printed labels are the codes.
  std::shared_ptr<const Numbering> numbering = nullptr;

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

  /// A cell is a hex's index in row-major order.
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

  /// The number of digits in each half of a code: the column and the row.
  constexpr std::size_t code_digits() const { return columns > 99 || rows > 99 ? 3 : 2; }
  /// What the wire calls it.
  std::string code(Hex hex) const;
  /// What people call it.
  std::string label(Hex hex) const;
  /// The hex that a code stands for, which may be off the map. Nothing if it is not a code.
  std::optional<Hex> parse(std::string_view code) const;
  /// Where the map ends, for a hex that is off it: "the map ends at column 12".
  std::string edge_before(Hex hex) const;

 private:
  /// The difference between the offset coordinate and the axial `r`, at this `q`.
  constexpr int drop(int q) const {
    return (q + (stagger == Stagger::odd_columns || stagger == Stagger::odd_rows ? 1 : 0)) >> 1;
  }
};

}  // namespace vedette
