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
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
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
  return {static_cast<Length>(Wide{offset.x} * part / whole),
          static_cast<Length>(Wide{offset.y} * part / whole)};
}

Box box_around(Point first, Point second) {
  return {{std::min(first.x, second.x), std::min(first.y, second.y)},
          {std::max(first.x, second.x), std::max(first.y, second.y)}};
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
