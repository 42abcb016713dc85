#include "rules/board/sightline.hpp"

#include <algorithm>

#include "rules/board/hex/hex_line.hpp"
#include "rules/board/table/defile.hpp"
#include "rules/board/table/table_line.hpp"

namespace vedette {
namespace {

/// Whether each trace enters a hex between the two for which `holds` is true.
template <class Holds>
bool always_meets(Hex from, Hex to, Holds holds) {
  return std::ranges::all_of(line_to(to - from).traces, [&](const Trace& trace) {
    return std::ranges::any_of(
        trace, [&](Hex offset) { return from + offset != to && holds(from + offset); });
  });
}

/// A piece of blocking terrain that neither model is in.
bool is_a_wall(const Tabletop& table, TerrainSet blocking, AreaId area, const Footing& from,
               const Footing& to) {
  return blocking.has(table.areas()[area].terrain) &&
         std::max(from.overlap_with(area), to.overlap_with(area)) < Overlap::partly;
}

/// Whether a line passes round the walls, or from the observer's eye over them.
bool passes_walls(const Tabletop& table, std::span<const AreaId> walls, const Footing& from,
                  const Footing& to) {
  std::vector<const Outline*> outlines;
  for (const AreaId id : walls) outlines.push_back(&table.areas()[id].outline);
  if (walls.empty() || has_clear_line(from.base, to.base, outlines)) return true;

  const Length above_both = std::max(from.eye_height(), to.eye_height()) + 1;
  std::vector<Prism> prisms;
  for (const AreaId id : walls) {
    prisms.push_back(
        {&table.areas()[id].outline, top_of_cover(table, id, from, to).value_or(above_both)});
  }
  return std::ranges::min(prisms, {}, &Prism::top).top < above_both &&
         can_see_past(from.base.centre, from.eye_height(), to.base, to.eye_height(), prisms);
}

bool is_within_shadow(Length behind, Length top, Length multiplier, const Footing& target) {
  const Length height = top - target.elevation;
  return height > 0 && Wide{behind} * whole_length <= Wide{height} * multiplier;
}

}  // namespace

bool passes_through(const Board& board, TerrainSet terrain, const Stand& from, const Stand& to) {
  if (!board.is_table()) {
    return always_meets(from.at.hex(), to.at.hex(),
                        [&](Hex hex) { return board.terrain_at(hex).any_of(terrain); });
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

bool lies_deeper_than(const Tabletop& table, TerrainSet terrain, Length depth, const Stand& from,
                      const Stand& to) {
  std::vector<AreaId> areas = table.areas_near(from.at.point(), to.at.point(), 0);
  std::erase_if(areas, [&](AreaId id) { return !terrain.has(table.areas()[id].terrain); });
  Depths depths;
  for (const AreaId id : areas) depths[table.areas()[id].terrain] = depth;
  if (areas.empty() ||
      !is_too_deep(table, areas, depths, footing_of(table, from), footing_of(table, to)))
    return false;
  // The line between the centres may go through houses, and another down the street.
  std::vector<const Outline*> outlines;
  const Length reach = std::max(from.disc().radius, to.disc().radius);
  for (const AreaId id : table.areas_near(from.at.point(), to.at.point(), reach)) {
    if (terrain.has(table.areas()[id].terrain)) outlines.push_back(&table.areas()[id].outline);
  }
  return !has_clear_line(from.disc(), to.disc(), outlines);
}

bool enfilades(const Board& board, TerrainSet terrain, Facing angle, Spot from, Spot to) {
  return std::ranges::any_of(board.table().areas_near(to.point(), to.point(), 0), [&](AreaId id) {
    const Area& area = board.table().areas()[id];
    return terrain.has(area.terrain) && encloses(area.outline, to.point()) &&
           runs_along(area.outline, to.point(), board.bearing(from, to), angle);
  });
}

bool has_line(const Tabletop& table, TerrainSet blocking, const Depths& depths, const Footing& from,
              const Footing& to) {
  const std::vector<AreaId> between = areas_between(table, from, to);
  std::vector<AreaId> walls;
  std::vector<AreaId> others;
  for (const AreaId id : between)
    (is_a_wall(table, blocking, id, from, to) ? walls : others).push_back(id);
  return passes_walls(table, walls, from, to) && !is_too_deep(table, others, depths, from, to) &&
         is_in_true_sight(table, between, from, to);
}

bool is_lost_in_cover(const Tabletop& table, TerrainSet blocking, const Depths& depths,
                      const Footing& from, const Footing& to) {
  std::vector<AreaId> areas = areas_between(table, from, to);
  std::erase_if(areas, [&](AreaId id) { return is_a_wall(table, blocking, id, from, to); });
  return is_too_deep(table, areas, depths, from, to);
}

bool has_line(const Board& board, TerrainSet blocking, Hex from, Hex to) {
  const HexMap& map = board.hexes();
  if (blocking.empty() && !map.elevation_blocks) return true;
  return !always_meets(from, to, [&](Hex hex) {
    return map.terrain_at(hex).any_of(blocking) || map.rises_between(from, hex, to);
  });
}

bool is_cut_by_smoke(const Board& board, const CloudCover& clouds, const Stand& from,
                     const Stand& to) {
  if (clouds.all().empty() || board.are_adjacent(from, to)) return false;
  const auto is_in_a_screen = [&](const Stand& unit) {
    return std::ranges::any_of(clouds.over(board.table(), unit.disc()), &Cloud::dense);
  };
  return is_in_a_screen(from) || is_in_a_screen(to) ||
         clouds.lies_between(board.table(), from.disc(), to.disc());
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
  const bool is_between = dot(middle - eye, far - eye) > 0 &&
                          dot(middle - eye, middle - eye) < dot(far - eye, far - eye);
  if (!is_between || std::is_gteq(compare_distance(middle, eye, far, troops.base.radius))) {
    return false;
  }
  const Length behind = distance(middle, far) - troops.base.radius - target.base.radius;
  return is_within_shadow(behind, troops.eye_height(), multiplier, target);
}

}  // namespace vedette
