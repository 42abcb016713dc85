#pragma once

// Exact lines from the centre of one hex to the centre of another.
//
// The printed rules do not say what a line does at a corner. We trace a line that touches one, or
// runs along a hexside, twice: a hair to its left and a hair to its right.

#include <vector>

#include "rules/board/hex.hpp"

namespace vedette {

/// The hexes that a line enters, in order, as offsets from its start. The last is the target.
using Trace = std::vector<Hex>;

struct HexLine {
  Hex offset;
  int distance = 0;
  /// One, or two that differ.
  std::vector<Trace> traces;
};

/// The line from the origin to `offset`. To the origin itself, its one trace is empty.
HexLine line_to(Hex offset);

/// The line to each offset of length 1 to `radius`. The nth from the end is the opposite of the
/// nth.
std::vector<HexLine> lines_within(int radius);

}  // namespace vedette
