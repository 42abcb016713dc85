#pragma once

// Line-of-sight tests between round bases, with polygons as obstacles.
//
// No points are sampled. A clear line can be slid and turned until it touches two things, each a
// base or a corner, so it is enough to try the common tangents of such pairs. A line that only
// grazes an outline is clear, but none passes through the seam between two outlines that touch.

#include <span>

#include "rules/board/table/outline.hpp"

namespace vedette {

/// How far from the line between the centres an outline can be, and still matter to these tests.
Length reach_of_lines(Disc from, Disc to);

/// Whether some horizontal line from one base to the other misses every obstacle.
bool has_clear_line(Disc from, Disc to, std::span<const Outline* const> obstacles);

/// Whether every point of `to` has a clear line from some point of `from`. Any sliver of `to` that
/// overlaps the obstacle is ignored.
bool has_lines_to_all_of(Disc from, Disc to, const Outline& obstacle);

/// A solid that rises from the table to a flat top.
struct Prism {
  const Outline* outline;
  Length top;
};

/// Whether any part of a horizontal disc is visible from `eye`, past the prisms.
bool can_see_past(Point eye, Length eye_height, Disc to, Length disc_height,
                  std::span<const Prism> prisms);

}  // namespace vedette
