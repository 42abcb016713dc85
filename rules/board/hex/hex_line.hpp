#pragma once

// Exact lines from the centre of one hex to the centre of another.
//
// The printed rules do not cover a line that touches a corner or runs along a hexside. We trace
// such a line twice, shifted very slightly to the left and to the right.

#include <array>
#include <cstdint>
#include <vector>

#include "rules/board/hex/hex.hpp"

namespace vedette {

enum class Lean : std::uint8_t { left, right };

/// Follows one trace, hexside by hexside, without storing it.
class LineWalk {
 public:
  LineWalk(Hex offset, Lean lean);

  /// Advances one hex, and returns the index in `hex_directions` of the hexside crossed: the one
  /// that starts to the left of the line and ends to its right.
  std::size_t next_side() {
    const int first = centre_ + corners_[0];
    const int second = centre_ + corners_[1];
    has_touched_a_corner_ = has_touched_a_corner_ || first == 0 || second == 0;
    const std::size_t way = (first + bias_ > 0 ? 0U : 1U) + (second + bias_ > 0 ? 0U : 1U);
    centre_ += drifts_[way];
    return sides_[way];
  }
  /// Until this is true, the left and right traces are identical.
  bool has_touched_a_corner() const { return has_touched_a_corner_; }

 private:
  /// The sides that face forwards, from left to right.
  std::array<std::size_t, 3> sides_{};
  // Signed distances to the right of the line. `drifts_`: the change from a step through each side.
  // `corners_`: the two corners between the sides, relative to the hex's centre. `centre_`: the
  // centre of the current hex.
  std::array<int, 3> drifts_{};
  std::array<int, 2> corners_{};
  int centre_ = 0;
  int bias_;
  bool has_touched_a_corner_ = false;
};

/// The hexes that a line enters, in order, as offsets from its start. The last is the target.
using Trace = std::vector<Hex>;

struct HexLine {
  Hex offset;
  int distance = 0;
  /// One trace, or two if the left and right traces differ.
  std::vector<Trace> traces;
};

/// The line from the origin to `offset`. To the origin itself, its one trace is empty.
HexLine line_to(Hex offset);

/// The line to each offset of length 1 to `radius`. The nth from the end is the opposite of the
/// nth.
std::vector<HexLine> lines_within(int radius);

}  // namespace vedette
