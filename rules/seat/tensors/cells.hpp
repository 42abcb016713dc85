#pragma once

#include <algorithm>
#include <cstddef>

#include "rules/board/board.hpp"

namespace vedette::tensors {

/// `row * columns + column`, both counted from 0.
using Cell = std::size_t;

/// A board as a grid: its hexes, or squares laid over a table.
class Cells {
 public:
  static constexpr Length along_a_table = 36;

  explicit Cells(const Board& board);

  std::size_t rows() const { return static_cast<std::size_t>(rows_); }
  std::size_t columns() const { return static_cast<std::size_t>(columns_); }
  std::size_t size() const { return rows() * columns(); }
  Length side() const { return side_; }

  /// The spot must be on the board.
  Cell of(Spot spot) const;
  Spot middle_of(Cell cell) const;

  /// Calls `visit(cell)` for a block that covers all within `range` of `spot`, until that returns
  /// false. Returns whether it went through them all.
  template <class Visit>
  bool visit_near(Spot spot, Length range, Visit visit) const {
    const Length steps = (range + side_ - 1) / side_;
    const auto centre = static_cast<Length>(of(spot));
    const Length last_row = std::min(centre / columns_ + steps, rows_ - 1);
    const Length last_column = std::min(centre % columns_ + steps, columns_ - 1);
    for (Length row = std::max<Length>(centre / columns_ - steps, 0); row <= last_row; ++row) {
      for (Length column = std::max<Length>(centre % columns_ - steps, 0); column <= last_column;
           ++column) {
        if (!visit(static_cast<Cell>(row * columns_ + column))) return false;
      }
    }
    return true;
  }

 private:
  std::optional<HexGrid> grid_;
  /// A table's far corner.
  Point extent_;
  Length side_ = whole_length;
  Length rows_ = 0;
  Length columns_ = 0;
};

}  // namespace vedette::tensors
