#pragma once

// Whether lines can be drawn between bases, past outlines.
//
// No point is sampled. A clear line can be slid and turned until it rests on two things, each a
// base or a corner, so it is enough to try the tangents that such pairs have in common. A line that
// only grazes an outline is clear, but there is no way through the seam between two that touch.

#include <span>

#include "rules/board/table/outline.hpp"

namespace vedette {

/// Whether a flat line from some part of one base to some part of the other misses them all.
bool has_clear_line(Disc from, Disc to, std::span<const Outline* const> obstacles);

/// Whether each part of `to` has such a line from some part of `from`. Any sliver of `to` that
/// overlaps the outline is left out.
bool has_lines_to_all_of(Disc from, Disc to, const Outline& obstacle);

/// Solid, from the table up to a flat top.
struct Prism {
  const Outline* outline;
  Length top;
};

/// Whether an eye can see any part of a level disc.
bool can_see_past(Point eye, Length eye_height, Disc to, Length disc_height,
                  std::span<const Prism> prisms);

}  // namespace vedette
