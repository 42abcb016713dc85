#pragma once

// Points on a table, in integers. Every division rounds towards zero, so that no result changes
// when a table is shifted, mirrored or given a quarter turn.

#include <compare>
#include <optional>

#include "rules/board/length.hpp"

namespace vedette {

__extension__ using Wide = __int128;

/// A point, or the offset between two.
struct Point {
  Length x = 0;
  Length y = 0;

  friend constexpr auto operator<=>(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Disc {
  Point centre;
  Length radius = 0;

  friend constexpr auto operator<=>(Disc, Disc) = default;
};

/// An axis-aligned rectangle, including its edges.
struct Box {
  Point least;
  Point most;

  constexpr Box grown(Length by) const { return {least - Point{by, by}, most + Point{by, by}}; }
  constexpr bool meets(Box other) const {
    return least.x <= other.most.x && other.least.x <= most.x && least.y <= other.most.y &&
           other.least.y <= most.y;
  }
  constexpr bool contains(Point point) const {
    return least.x <= point.x && point.x <= most.x && least.y <= point.y && point.y <= most.y;
  }
};

constexpr std::int64_t dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}

constexpr std::int64_t cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

constexpr Wide squared(std::int64_t value) {
  return Wide{value} * value;
}

/// The square root, rounded down.
std::int64_t root_of(Wide square);
/// Rounded up, so that `distance <= limit` gives the same answer as the exact distance would.
Length distance(Point from, Point to);
/// `part / whole` of an offset.
Point scaled(Point offset, std::int64_t part, std::int64_t whole);
Box box_around(Point first, Point second);

/// Whether the segment may come within `margin` of the box. It errs only towards true.
bool passes_near(Box box, Point from, Point to, Length margin);

/// How the distance from `point` to a segment compares with `length`.
std::strong_ordering compare_distance(Point point, Point start, Point end, Length length);

/// The centre of a disc moving from `from` to `to` when it first touches `obstacle`. Nothing if it
/// misses, only grazes it, or is moving away from it.
std::optional<Point> first_contact(Disc from, Point to, Disc obstacle);

}  // namespace vedette
