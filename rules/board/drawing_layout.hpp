#pragma once

// Coordinates for drawing a board. No rule uses them, so they need not be exact.

#include <array>

#include "rules/board/board.hpp"

namespace vedette {

struct DrawingPoint {
  double x = 0;
  double y = 0;
};

/// Coordinates run from the top left of the board's bounding box, in table units or hex sides.
class DrawingLayout {
 public:
  explicit DrawingLayout(const Board& board) : board_(board) {}

  DrawingPoint size() const;
  /// For a hex, its centre.
  DrawingPoint at(Spot spot) const;
  std::array<DrawingPoint, 6> corners_of(Hex hex) const;

 private:
  /// Takes flat-topped coordinates, and swaps them if the grid is pointy-topped.
  DrawingPoint turned(double along, double across) const;

  const Board& board_;
};

}  // namespace vedette
