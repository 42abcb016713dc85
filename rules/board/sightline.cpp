#include "rules/board/sightline.hpp"

#include <algorithm>

#include "rules/board/hex/hex_line.hpp"
#include "rules/board/table/table_line.hpp"

namespace vedette {
namespace {

bool hexes_pass_through(const HexMap& map, TerrainSet terrain, Hex from, Hex to) {
  return std::ranges::all_of(line_to(to - from).traces, [&](const Trace& trace) {
    return std::ranges::any_of(trace, [&](Hex offset) {
      return from + offset != to && map.terrain_at(from + offset).any_of(terrain);
    });
  });
}

bool enters_by_an_end(const Outline& outline, Point from, Point to) {
  std::vector<std::pair<Length, bool>> edges;
  any_edge(outline, [&](Point start, Point end) {
    edges.emplace_back(distance(start, end), crossing_of(start, end, from, to).has_value());
    return false;
  });
  std::ranges::sort(edges, std::greater<>());
  return !edges[0].second && !edges[1].second;
}

bool is_within_shadow(Length behind, Length top, Length multiplier, const Footing& target) {
  const Length height = top - target.elevation;
  return height > 0 && Wide{behind} * whole_length <= Wide{height} * multiplier;
}

}  // namespace

bool passes_through(const Board& board, TerrainSet terrain, const Stand& from, const Stand& to) {
  if (!board.is_table()) {
    return hexes_pass_through(board.hexes(), terrain, from.at.hex(), to.at.hex());
  }
  // A base that is only in contact with the edge of an area looks out of it freely.
  const Length margin = board.table().gauge.contact;
  if (board.gap(from, to) <= 2 * margin) return false;
  const Point way = to.at.point() - from.at.point();
  const Length length = distance({}, way);
  const Point start = from.at.point() + scaled(way, from.disc().radius + margin, length);
  const Point end = to.at.point() - scaled(way, to.disc().radius + margin, length);
  return std::ranges::any_of(board.table().ground_between(start, end), [&](const Stretch& each) {
    return (each.terrain[0] & each.terrain[1]).any_of(terrain);
  });
}

bool enfilades(const Board& board, TerrainSet terrain, Spot from, Spot to) {
  return std::ranges::any_of(board.table().areas_near(to.point(), to.point(), 0), [&](AreaId id) {
    const Area& area = board.table().areas()[id];
    return terrain.has(area.terrain) && encloses(area.outline, to.point()) &&
           enters_by_an_end(area.outline, from.point(), to.point());
  });
}

bool has_line(const Tabletop& table, TerrainSet blocking, const Footing& from, const Footing& to) {
  const std::vector<AreaId> between = areas_between(table, from, to);
  std::vector<const Outline*> walls;
  for (const AreaId id : between) {
    const bool is_entered = std::max(from.overlap_with(id), to.overlap_with(id)) >= Overlap::partly;
    if (is_entered || !blocking.has(table.areas()[id].terrain)) continue;
    walls.push_back(&table.areas()[id].outline);
  }
  return (walls.empty() || has_clear_line(from.base, to.base, walls)) &&
         is_in_true_sight(table, between, from, to);
}

bool has_line(const Board& board, TerrainSet blocking, Hex from, Hex to) {
  return blocking.empty() || !hexes_pass_through(board.hexes(), blocking, from, to);
}

bool is_behind_smoke(const Tabletop& table, std::span<const Cloud> clouds, Disc from, Disc to) {
  const Box corridor = box_around(from.centre, to.centre).grown(std::max(from.radius, to.radius));
  std::vector<const Outline*> smoke;
  for (const Cloud& cloud : clouds) {
    if (cloud.kind != CloudKind::smoke || !corridor.meets(box_around(cloud.outline))) continue;
    if (!is_in(table, cloud, from) && !is_in(table, cloud, to)) smoke.push_back(&cloud.outline);
  }
  return !smoke.empty() && !has_clear_line(from, to, smoke);
}

bool is_in(const Tabletop& table, const Cloud& cloud, Disc base) {
  if (!box_around(cloud.outline).grown(base.radius).contains(base.centre)) return false;
  return encloses(cloud.outline, base.centre) ||
         overlap_of(cloud.outline, base, table.gauge.contact) >= Overlap::partly;
}

std::optional<AreaId> dead_ground_of(const Tabletop& table, TerrainSet screens, Length multiplier,
                                     const Footing& observer, const Footing& target) {
  const Point from = observer.base.centre;
  const Point to = target.base.centre;
  for (const AreaId id : areas_between(table, observer, target)) {
    const Area& area = table.areas()[id];
    const bool is_lined =
        std::max(observer.overlap_with(id), target.overlap_with(id)) != Overlap::apart;
    if (is_lined || !screens.has(area.terrain)) continue;
    const std::vector<Length> cuts = crossings_of(area.outline, from, to);
    if (cuts.empty()) continue;
    const Length behind = distance(from, to) - target.base.radius - std::ranges::max(cuts);
    const Length top = area.raised ? area.top : area.top + area.height;
    if (is_within_shadow(behind, top, multiplier, target)) return id;
  }
  return std::nullopt;
}

bool is_in_dead_ground_of(const Footing& troops, Length multiplier, const Footing& observer,
                          const Footing& target) {
  const Point eye = observer.base.centre;
  const Point middle = troops.base.centre;
  const Point far = target.base.centre;
  const bool is_between = dot(middle - eye, far - eye) > 0 && dot(middle - far, eye - far) > 0;
  if (!is_between || std::is_gteq(compare_distance(middle, eye, far, troops.base.radius))) {
    return false;
  }
  const Length behind = distance(middle, far) - troops.base.radius - target.base.radius;
  return is_within_shadow(behind, troops.eye_height(), multiplier, target);
}

}  // namespace vedette
