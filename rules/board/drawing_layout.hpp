#pragma once

// Where things lie when a board is drawn. No rule uses this, so it need not be exact.

#include <array>

#include "rules/board/board.hpp"

namespace vedette {

struct DrawingPoint {
  double x = 0;
  double y = 0;
};

/// Measures from the top left of the box around the board: in a table's unit, or in sides of a hex.
class DrawingLayout {
 public:
  explicit DrawingLayout(const Board& board) : board_(board) {}

  DrawingPoint size() const;
  /// A hex's is its centre.
  DrawingPoint at(Spot spot) const;
  std::array<DrawingPoint, 6> corners_of(Hex hex) const;

 private:
  /// As if the hexes had flat tops.
  DrawingPoint turned(double along, double across) const;

  const Board& board_;
};

}  // namespace vedette
