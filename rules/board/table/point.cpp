#include "rules/board/table/point.hpp"

#include <algorithm>

namespace vedette {
namespace {

/// Larger than any rounding error in a point.
constexpr Length rounding_slop = 2;

}  // namespace

std::int64_t root_of(Wide square) {
  if (square <= 0) return 0;
  // Floating point gives an estimate, which the integer steps below make exact.
  // Most squares fit in 64 bits, which convert much faster.
  const auto low = static_cast<std::int64_t>(square);
  const double estimate = low == square ? static_cast<double>(low) : static_cast<double>(square);
  auto root = static_cast<std::int64_t>(std::sqrt(estimate));
  if (root > std::int64_t{1} << 50) root = static_cast<std::int64_t>((root + square / root) / 2);
  while (squared(root) > square) --root;
  while (squared(root + 1) <= square) ++root;
  return root;
}

Length distance(Point from, Point to) {
  const std::int64_t square = dot(to - from, to - from);
  return square == 0 ? 0 : root_of(square - 1) + 1;
}

Point scaled(Point offset, std::int64_t part, std::int64_t whole) {
  const auto scale = [&](Length length) {
    // Most products fit in 64 bits, which divide much faster.
    const Wide product = Wide{length} * part;
    const auto low = static_cast<std::int64_t>(product);
    return low == product ? low / whole : static_cast<Length>(product / whole);
  };
  return {scale(offset.x), scale(offset.y)};
}

Box box_around(Point first, Point second) {
  return {{std::min(first.x, second.x), std::min(first.y, second.y)},
          {std::max(first.x, second.x), std::max(first.y, second.y)}};
}

bool passes_near(Box box, Point from, Point to, Length margin) {
  box = box.grown(margin);
  const Point heading = to - from;
  const Point size = box.most - box.least;
  // A diagonal segment's own box covers much that the segment misses.
  return box.meets(box_around(from, to)) &&
         std::abs(cross(heading, (box.least - from) + (box.most - from))) <=
             std::abs(heading.x) * size.y + std::abs(heading.y) * size.x;
}

std::strong_ordering compare_distance(Point point, Point start, Point end, Length length) {
  const Point edge = end - start;
  if (dot(point - start, edge) <= 0) return dot(point - start, point - start) <=> length * length;
  if (dot(point - end, edge) >= 0) return dot(point - end, point - end) <=> length * length;
  return squared(cross(edge, point - start)) <=> squared(length) * dot(edge, edge);
}

std::optional<Point> first_contact(Disc from, Point to, Disc obstacle) {
  // Even discs of zero radius stop a little apart, since enemies may never share a point.
  const Length reach = std::max(from.radius + obstacle.radius, 2 * rounding_slop);
  const Point path = to - from.centre;
  const Point ahead = obstacle.centre - from.centre;
  if (dot(path, ahead) <= 0 ||
      std::is_gteq(compare_distance(obstacle.centre, from.centre, to, reach - rounding_slop))) {
    return std::nullopt;
  }
  const std::int64_t whole = dot(path, path);
  std::int64_t part =
      dot(path, ahead) - root_of(squared(reach) * whole - squared(cross(path, ahead)));
  for (; part > 0; part -= distance(from.centre, to)) {
    const Point left = ahead - scaled(path, part, whole);
    if (dot(left, left) >= reach * reach) return obstacle.centre - left;
  }
  return from.centre;
}

}  // namespace vedette
