#pragma once

// Where things lie when a board is drawn. No rule uses this, so it need not be exact.

#include <array>

#include "rules/board/board.hpp"

namespace vedette {

struct PlanPoint {
  double x = 0;
  double y = 0;
};

/// Measures from the top left of the box around the board: in a table's unit, or in sides of a hex.
class Plan {
 public:
  explicit Plan(const Board& board) : board_(board) {}

  PlanPoint size() const;
  /// A hex's is its centre.
  PlanPoint at(Spot spot) const;
  std::array<PlanPoint, 6> corners_of(Hex hex) const;

 private:
  /// As if the hexes had flat tops.
  PlanPoint turned(double along, double across) const;

  const Board& board_;
};

}  // namespace vedette
