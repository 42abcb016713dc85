#pragma once

// Polygons, which may be concave.

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/board/table/point.hpp"

namespace vedette {

/// The corners, in either direction. The last is joined to the first.
using Outline = std::vector<Point>;

/// Calls `visit(start, end)` for each edge until a call returns true.
template <class Visit>
bool any_edge(const Outline& outline, Visit visit) {
  Point start = outline.back();
  for (const Point end : outline) {
    if (visit(start, end)) return true;
    start = end;
  }
  return false;
}

/// Removes repeated and collinear corners. An outline with no area is left with fewer than three.
Outline tidied(const Outline& outline);
/// The start of an edge that crosses or touches another, if a tidied outline has one.
std::optional<Point> self_crossing(const Outline& outline);

Box box_around(const Outline& outline);
/// A point on an edge counts as outside.
bool encloses(const Outline& outline, Point point);
/// Whether they have any point in common.
bool outlines_meet(const Outline& first, const Outline& second);
/// How far the point is from the nearest edge, rounded down, or `at_most` if that is less.
Length clearance(const Outline& outline, Point point, Length at_most);

/// The distance from `from` at which the edge `start`-`end` crosses `from`-`to`, if it does.
std::optional<Length> crossing_of(Point start, Point end, Point from, Point to);
/// `crossing_of` for every edge of the outline, unsorted.
std::vector<Length> crossings_of(const Outline& outline, Point from, Point to);

enum class Overlap : std::uint8_t { apart, touching, partly, wholly };

/// A disc is `touching` if its rim is within `contact` of the edge, short of it or past it.
Overlap overlap_of(const Outline& outline, Disc disc, Length contact);

}  // namespace vedette
