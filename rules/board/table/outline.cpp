#include "rules/board/table/outline.hpp"

#include <algorithm>

namespace vedette {
namespace {

int side_of_edge(Point point, Point start, Point end) {
  const std::int64_t turn = cross(end - start, point - start);
  return (turn > 0 ? 1 : 0) - (turn < 0 ? 1 : 0);
}

bool edges_meet(Point a, Point b, Point c, Point d) {
  return box_around(a, b).meets(box_around(c, d)) &&
         side_of_edge(c, a, b) * side_of_edge(d, a, b) <= 0 &&
         side_of_edge(a, c, d) * side_of_edge(b, c, d) <= 0;
}

bool is_nearer_than(const Outline& outline, Point point, Length length) {
  return length > 0 && any_edge(outline, [&](Point start, Point end) {
           return std::is_lt(compare_distance(point, start, end, length));
         });
}

}  // namespace

Outline tidied(const Outline& outline) {
  Outline corners = outline;
  // Loops until a full pass over the corners removes none.
  for (std::size_t index = 0, passed = 0; corners.size() >= 3 && passed < corners.size();) {
    const std::size_t count = corners.size();
    index %= count;
    const Point before = corners[(index + count - 1) % count];
    if (side_of_edge(corners[index], before, corners[(index + 1) % count]) == 0) {
      corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(index));
      passed = 0;
    } else {
      ++index;
      ++passed;
    }
  }
  return corners;
}

std::optional<Point> self_crossing(const Outline& outline) {
  const std::size_t count = outline.size();
  for (std::size_t first = 0; first + 2 < count; ++first) {
    for (std::size_t second = first + 2; second < count - (first == 0 ? 1 : 0); ++second) {
      const Point end = outline[(second + 1) % count];
      if (edges_meet(outline[first], outline[first + 1], outline[second], end)) {
        return outline[first];
      }
    }
  }
  return std::nullopt;
}

Box box_around(const Outline& outline) {
  Box box{outline.front(), outline.front()};
  for (const Point corner : outline) {
    box = {box_around(box.least, corner).least, box_around(box.most, corner).most};
  }
  return box;
}

bool encloses(const Outline& outline, Point point) {
  bool inside = false;
  const bool is_on_an_edge = any_edge(outline, [&](Point start, Point end) {
    if (std::min(start.y, end.y) > point.y || std::max(start.y, end.y) < point.y) return false;
    const int side = side_of_edge(point, start, end);
    const bool straddles = (start.y > point.y) != (end.y > point.y);
    if (straddles && (side > 0) == (end.y > start.y)) inside = !inside;
    return side == 0 && box_around(start, end).contains(point);
  });
  return inside && !is_on_an_edge;
}

bool outlines_meet(const Outline& first, const Outline& second) {
  if (!box_around(first).meets(box_around(second))) return false;
  return encloses(first, second.front()) || encloses(second, first.front()) ||
         any_edge(first, [&](Point a, Point b) {
           return any_edge(second, [&](Point c, Point d) { return edges_meet(a, b, c, d); });
         });
}

Length clearance(const Outline& outline, Point point, Length at_most) {
  if (!is_nearer_than(outline, point, at_most)) return at_most;
  Length clear = 0;
  while (at_most - clear > 1) {
    const Length middle = (clear + at_most) / 2;
    (is_nearer_than(outline, point, middle) ? at_most : clear) = middle;
  }
  return clear;
}

std::optional<Length> crossing_of(Point start, Point end, Point from, Point to) {
  const std::int64_t first = cross(to - from, start - from);
  const std::int64_t second = cross(to - from, end - from);
  if (first == second || (first > 0 && second > 0) || (first < 0 && second < 0)) return {};
  const Length length = distance(from, to);
  const Wide cut = Wide{length} * cross(start - from, end - start) / cross(to - from, end - start);
  return cut > 0 && cut < length ? std::optional(static_cast<Length>(cut)) : std::nullopt;
}

std::vector<Length> crossings_of(const Outline& outline, Point from, Point to) {
  std::vector<Length> cuts;
  any_edge(outline, [&](Point start, Point end) {
    if (const auto cut = crossing_of(start, end, from, to)) cuts.push_back(*cut);
    return false;
  });
  return cuts;
}

Overlap overlap_of(const Outline& outline, Disc disc, Length contact) {
  if (encloses(outline, disc.centre)) {
    return is_nearer_than(outline, disc.centre, disc.radius) ? Overlap::partly : Overlap::wholly;
  }
  if (is_nearer_than(outline, disc.centre, disc.radius - contact)) return Overlap::partly;
  const bool touches = any_edge(outline, [&](Point start, Point end) {
    return std::is_lteq(compare_distance(disc.centre, start, end, disc.radius + contact));
  });
  return touches ? Overlap::touching : Overlap::apart;
}

}  // namespace vedette
