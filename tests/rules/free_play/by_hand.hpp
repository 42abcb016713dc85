#pragma once

#include "tests/support/table.hpp"

namespace vedette::test {

/// Free play, with sight of three hexes. A unit in woods is not seen at all, unless it fires.
inline Sketch by_hand() {
  return Sketch().rules("plain").setting("free_play = true").setting("sight.hidden_within = 0");
}

/// With a third side, which plays last.
inline Sketch three_sided(Sketch sketch) {
  return sketch.tables("[[side]]\nid = 'green'")
      .blue("a", "0101")
      .red("r", "1201")
      .unit("green", "g", "0102", "");
}

inline constexpr SeatIndex green = 2;
inline constexpr SeatIndex referee_of_three = 3;

}  // namespace vedette::test
