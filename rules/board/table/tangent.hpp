#pragma once

// Infinite lines tangent to discs, in fixed point.

#include <cstdint>
#include <optional>

#include "rules/board/table/outline.hpp"

namespace vedette {

/// A distance along or across a line. A `Length` is 2^30 of these.
using Fine = std::int64_t;

/// A closed interval along a line.
struct Span {
  Fine from = 0;
  Fine to = 0;
};

class Tangent {
 public:
  /// The line that touches both discs. The sign of each radius says on which side of the line that
  /// disc lies. `along` grows from the first towards the second. Nothing if there is no such line.
  static std::optional<Tangent> between(Disc first, Disc second);

  Fine along(Point point) const { return 2 * cross(point, normal_); }
  /// The part of the line inside the disc, if any.
  std::optional<Span> chord_of(Disc disc) const;
  /// The point at `place` along the line. `near` is any nearby point, from which rounding starts.
  Point point_at(Fine place, Point near) const;
  /// Whether that piece of the line has any point in or on the outline.
  bool meets(const Outline& outline, Span span) const;

 private:
  Tangent(Point normal, Fine offset) : normal_(normal), offset_(offset) {}
  Fine across(Point point) const { return 2 * dot(normal_, point) - offset_; }

  /// Has length 2^29, so that a line can be anchored halfway between two discs without rounding.
  Point normal_;
  Fine offset_;
};

}  // namespace vedette
