#pragma once

// VASSAL's grids: where their cells are, and what VASSAL calls each.

#include <optional>
#include <string>

#include "rules/formats/vassal/piece.hpp"

namespace vedette::vassal {

/// Counted from the grid's origin. On a sideways grid, a column runs across the picture.
struct Cell {
  int column = 0;
  int row = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
};

struct Numerals {
  bool are_letters = false;
  int leading_zeros = 1;
  int offset = 1;

  std::string name_of(int number) const;
};

struct GridNumbering {
  bool is_row_first = false;
  std::string separator;
  Numerals columns;
  Numerals rows;
  bool descends_across = false;
  bool descends_down = false;
  bool is_staggered = true;
  bool is_oblique = false;
  std::string format = "$gridLocation$";

  /// With `$column$` and `$row$` for its two parts.
  std::string pattern() const;
};

struct Grid {
  bool has_hexes = true;
  bool is_sideways = false;
  /// Between columns, and between rows.
  double dx = 1;
  double dy = 1;
  double x0 = 0;
  double y0 = 0;
  std::optional<GridNumbering> numbering;

  Pixel centre_of(Cell cell) const;
  Cell cell_at(Pixel pixel) const;
  /// The two numbers in its label. `size` is that of the board or zone that has the grid.
  Cell numbers_of(Cell cell, Pixel size) const;
  /// `pattern` is as GridNumbering gives it.
  std::string label_of(Cell cell, Pixel size, const std::string& pattern) const;
};

}  // namespace vedette::vassal
