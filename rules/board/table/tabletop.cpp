#include "rules/board/table/tabletop.hpp"

#include <cstdlib>

namespace vedette {
namespace {

/// A sideways offset large enough to clear an edge that the path runs along, despite rounding.
constexpr Length to_one_side = 4;

}  // namespace

void Tabletop::lay(std::vector<Area> areas) {
  areas_ = std::move(areas);
  std::vector<Box> boxes;
  boxes.reserve(areas_.size());
  for (Area& area : areas_) {
    area.box = box_around(area.outline);
    boxes.push_back(area.box);
    area.top = area.raised ? area.height : 0;
    for (auto below = area.on; below; below = areas_[*below].on) {
      if (areas_[*below].raised) area.top += areas_[*below].height;
    }
  }
  index_ = AreaIndex(boxes);
}

bool Tabletop::is_stacked_on(AreaId upper, AreaId lower) const {
  std::optional<AreaId> below = areas_[upper].on;
  while (below && below != lower) below = areas_[*below].on;
  return below.has_value();
}

TerrainSet Tabletop::terrain_at(Point point) const {
  return terrain_among(areas_near(point, point, 1), point);
}

TerrainSet Tabletop::terrain_among(const std::vector<AreaId>& candidates, Point point) const {
  // An area that reaches the table's edge covers that too, and leaves no way round.
  point = {std::max<Length>(std::min(point.x, width - 1), 1),
           std::max<Length>(std::min(point.y, depth - 1), 1)};
  TerrainSet terrain;
  for (const AreaId id : candidates) {
    if (areas_[id].holds(point)) terrain.add(areas_[id].terrain);
  }
  return terrain.empty() ? TerrainSet{bare_ground} : terrain;
}

std::vector<Stretch> Tabletop::ground_between(Point from, Point to) const {
  const Length length = distance(from, to);
  const std::vector<AreaId> near = areas_near(from, to, to_one_side);
  std::vector<Length> cuts{length};
  for (const AreaId id : near) {
    std::ranges::copy(crossings_of(areas_[id].outline, from, to), std::back_inserter(cuts));
  }
  std::ranges::sort(cuts);
  std::vector<Stretch> ground;
  Length done = 0;
  for (const Length cut : cuts) {
    if (cut == done) continue;
    const Point middle = from + scaled(to - from, done + cut, 2 * length);
    const Point aside = scaled({to.y - from.y, from.x - to.x}, to_one_side, length);
    ground.push_back(
        {cut - done, {terrain_among(near, middle + aside), terrain_among(near, middle - aside)}});
    done = cut;
  }
  return ground;
}

std::vector<Point> strides_between(Point from, Point to, Length stride) {
  const bool runs_across = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
  const auto lengthwise = [&](Point point) {
    return runs_across ? point : Point{point.y, point.x};
  };
  const Point start = lengthwise(from);
  const Point end = lengthwise(to);
  const Length sense = end.x > start.x ? 1 : -1;
  const Length run = std::abs(end.x - start.x);

  std::vector<Point> points;
  Length x = (sense > 0 ? start.x / stride + 1 : (start.x + stride - 1) / stride - 1) * stride;
  for (; sense * (end.x - x) > 0; x += sense * stride) {
    // Rounded only once, so that the result depends on the line, not on where the move began.
    const Length y = (start.y * std::abs(end.x - x) + end.y * std::abs(x - start.x)) / run;
    points.push_back(lengthwise({x, y}));
  }
  if (to != from) points.push_back(to);
  return points;
}

std::optional<AreaId> find_support_cycle(const std::vector<Area>& areas) {
  for (AreaId id = 0; id < areas.size(); ++id) {
    std::optional<AreaId> below = areas[id].on;
    for (std::size_t depth = 0; below && depth < areas.size(); ++depth) {
      if (below == id) return id;
      below = areas[*below].on;
    }
  }
  return std::nullopt;
}

}  // namespace vedette
