#pragma once

// Polygons, concave ones too.

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/board/table/point.hpp"

namespace vedette {

/// The corners, in either direction. The last is joined to the first.
using Outline = std::vector<Point>;

/// Calls `visit(start, end)` for each edge until one gives true.
template <class Visit>
bool any_edge(const Outline& outline, Visit visit) {
  Point start = outline.back();
  for (const Point end : outline) {
    if (visit(start, end)) return true;
    start = end;
  }
  return false;
}

/// Without corners that repeat the one before, or that lie in a straight line with their
/// neighbours. Fewer than three are left of an outline that has no area.
Outline tidied(const Outline& outline);
/// The start of an edge that crosses or touches another, if a tidied outline has one.
std::optional<Point> self_crossing(const Outline& outline);

Box box_around(const Outline& outline);
/// The edges themselves are outside.
bool encloses(const Outline& outline, Point point);
/// Whether they have any point in common.
bool outlines_meet(const Outline& first, const Outline& second);
/// How far the point is from the nearest edge, rounded down, or `at_most` if that is less.
Length clearance(const Outline& outline, Point point, Length at_most);

/// How far along the way between two points an edge crosses it, if it does.
std::optional<Length> crossing_of(Point start, Point end, Point from, Point to);
/// The same for each edge, in no order.
std::vector<Length> crossings_of(const Outline& outline, Point from, Point to);

enum class Overlap : std::uint8_t { apart, touching, partly, wholly };

/// A disc that is within `contact` of the edge, on either side of touching it, is touching.
Overlap overlap_of(const Outline& outline, Disc disc, Length contact);

}  // namespace vedette
