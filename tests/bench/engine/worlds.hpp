#pragma once

#include <string>

#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {

/// For operational-hex. The sides are mixed evenly over the whole map, which is harder than any
/// real front line.
Sketch mixed_world(int columns, int rows, int units);

/// A table in inches, with ragged pieces and both sides' models all over it.
struct ScatteredTable {
  std::string rules = "miniatures";
  int width = 72;
  int depth = 48;
  int models = 200;
  /// Each model has one of these as its trait, if there are any.
  std::string traits;
  int pieces = 0;
  int corners = 8;
  /// Each piece is of one of these.
  std::string terrains;
  /// The largest piece's, in inches. The smallest is half as wide.
  double across = 10;

  Sketch sketch() const;
};

/// Two lines of `models` in all, 12" apart, in the combat phase of miniatures with powder smoke.
Sketch firing_lines(int models);

}  // namespace vedette::test
