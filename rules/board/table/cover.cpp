#include "rules/board/table/cover.hpp"

#include <algorithm>

namespace vedette {
namespace {

/// The line from the observer's eye to the top of the target. Places on it are distances from the
/// eye, measured flat.
struct Ray {
  const Footing& from;
  const Footing& to;
  Length length = distance(from.base.centre, to.base.centre);
  Length rise = to.eye_height() - from.eye_height();

  Point point_at(Length place) const {
    return from.base.centre + scaled(to.base.centre - from.base.centre, place, length);
  }
  bool is_above(Length top, Length place) const {
    return Wide{rise} * place > Wide{top - from.eye_height()} * length;
  }
};

struct Thicket {
  const Area* area;
  std::optional<Length> top;
  Length depth;
};

/// Where the ray enters or leaves a thicket, or passes its top, from base to base and in order.
std::vector<Length> cuts_along(const Ray& ray, std::span<const Thicket> thickets) {
  const Length first = ray.from.base.radius;
  const Length last = ray.length - ray.to.base.radius;
  std::vector<Length> cuts{first, last};
  for (const Thicket& each : thickets) {
    std::ranges::copy(crossings_of(each.area->outline, ray.from.base.centre, ray.to.base.centre),
                      std::back_inserter(cuts));
    if (!each.top || ray.rise == 0) continue;
    const Wide level = Wide{*each.top - ray.from.eye_height()} * ray.length / ray.rise;
    cuts.push_back(static_cast<Length>(std::clamp<Wide>(level, first, last)));
  }
  std::erase_if(cuts, [&](Length cut) { return cut < first || cut > last; });
  std::ranges::sort(cuts);
  return cuts;
}

/// The least depth of the thickets at `point`, which is beside the ray at `place`.
std::optional<Length> depth_at(const Ray& ray, std::span<const Thicket> thickets, Length place,
                               Point point) {
  std::optional<Length> least;
  for (const Thicket& each : thickets) {
    if ((each.top && ray.is_above(*each.top, place)) || !each.area->holds(point)) continue;
    least = std::min(each.depth, least.value_or(each.depth));
  }
  return least;
}

}  // namespace

std::optional<Length> top_of_cover(const Tabletop& table, AreaId area, const Footing& first,
                                   const Footing& second) {
  // A wood that is drawn over a hill grows from the hill, even if it does not say that it is on it.
  Length floor = table.areas()[area].top;
  for (const Footing* model : {&first, &second}) {
    if (model->overlap_with(area) >= Overlap::partly) floor = std::max(floor, model->elevation);
  }
  const Length height = table.areas()[area].height;
  if (height == 0 || std::max(first.elevation, second.elevation) <= floor) return std::nullopt;
  return floor + height;
}

bool is_too_deep(const Tabletop& table, std::span<const AreaId> areas, const Depths& depths,
                 const Footing& from, const Footing& to) {
  std::vector<Thicket> thickets;
  for (const AreaId id : areas) {
    const auto depth = depths.find(table.areas()[id].terrain);
    if (depth == depths.end()) continue;
    thickets.push_back({&table.areas()[id], top_of_cover(table, id, from, to), depth->second});
  }
  if (thickets.empty()) return false;
  const Ray ray{from, to};
  if (ray.length <= from.base.radius + to.base.radius) return false;

  // Each side of the ray is tried, so that it may graze a wood but not slip through a seam.
  const Point way = to.base.centre - from.base.centre;
  const Point aside = scaled({way.y, -way.x}, 4, ray.length);
  constexpr Wide all_that_is_allowed = Wide{1} << 62;
  Wide used = 0;
  const std::vector<Length> cuts = cuts_along(ray, thickets);
  for (std::size_t index = 1; index < cuts.size() && used <= all_that_is_allowed; ++index) {
    const Length place = (cuts[index - 1] + cuts[index]) / 2;
    const auto left = depth_at(ray, thickets, place, ray.point_at(place) + aside);
    const auto right = depth_at(ray, thickets, place, ray.point_at(place) - aside);
    if (!left || !right) continue;
    used += all_that_is_allowed * (cuts[index] - cuts[index - 1]) / std::max(*left, *right);
  }
  return used > all_that_is_allowed;
}

bool leaves_within(const Outline& outline, Length depth, Disc from, Disc to) {
  const Length length = distance(from.centre, to.centre);
  const Length end = length - to.radius;
  std::vector<Length> cuts = crossings_of(outline, from.centre, to.centre);
  std::erase_if(cuts, [&](Length cut) { return cut >= end; });
  cuts.push_back(end);
  std::ranges::sort(cuts);
  if (cuts.front() - from.radius > depth) return false;
  for (std::size_t index = 1; index < cuts.size(); ++index) {
    const Point middle =
        from.centre + scaled(to.centre - from.centre, cuts[index - 1] + cuts[index], 2 * length);
    if (cuts[index] > cuts[index - 1] + 4 && encloses(outline, middle)) return false;
  }
  return true;
}

}  // namespace vedette
