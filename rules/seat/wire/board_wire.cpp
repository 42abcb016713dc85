#include "rules/seat/wire/board_wire.hpp"

#include <map>
#include <stdexcept>
#include <utility>

#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

void write_cells(const HexMap& map, const Vocabulary<Terrain>& terrain, v1::HexMap& message) {
  std::map<std::pair<TerrainSet, std::int16_t>, std::uint32_t> grounds;
  for (std::size_t cell = 0; cell < map.terrain.size(); ++cell) {
    const auto [ground, is_new] = grounds.try_emplace({map.terrain[cell], map.elevation[cell]},
                                                      static_cast<std::uint32_t>(grounds.size()));
    if (is_new) {
      v1::Ground& added = *message.add_grounds();
      assign(*added.mutable_terrain(), terrain.names_in(map.terrain[cell]));
      added.set_elevation(map.elevation[cell]);
    }
    message.add_cells(ground->second);
  }
}

void write_axis(const NumberedAxis& axis, v1::Axis& message) {
  assign(*message.mutable_names(), axis.names);
  message.set_first(axis.first);
  message.set_step(axis.step);
  message.mutable_shifts()->Assign(axis.shifts.begin(), axis.shifts.end());
}

void write_numbering(const Numbering& numbering, v1::HexMap& message) {
  for (const NumberedSheet& sheet : numbering.sheets()) {
    v1::Sheet& added = *message.add_numbering();
    added.set_pattern(sheet.pattern);
    added.set_first_column(static_cast<std::uint32_t>(sheet.first.column));
    added.set_first_row(static_cast<std::uint32_t>(sheet.first.row));
    added.set_columns(static_cast<std::uint32_t>(sheet.columns));
    added.set_rows(static_cast<std::uint32_t>(sheet.rows));
    write_axis(sheet.column_names, *added.mutable_column_names());
    write_axis(sheet.row_names, *added.mutable_row_names());
  }
}

std::shared_ptr<const Numbering> numbering_in(const v1::HexMap& message) {
  const auto side = [](std::uint32_t count) {
    require_of_board(count >= 1 && count <= HexGrid::longest_side);
    return static_cast<int>(count);
  };
  const auto axis_in = [](const v1::Axis& axis) {
    return NumberedAxis{{axis.names().begin(), axis.names().end()},
                        axis.first(),
                        axis.step(),
                        {axis.shifts().begin(), axis.shifts().end()}};
  };
  std::vector<NumberedSheet> sheets;
  for (const v1::Sheet& sheet : message.numbering()) {
    sheets.push_back({sheet.pattern(),
                      {side(sheet.first_column()), side(sheet.first_row())},
                      side(sheet.columns()),
                      side(sheet.rows()),
                      axis_in(sheet.column_names()),
                      axis_in(sheet.row_names())});
    require_of_board(sheets.back().is_sound());
  }
  return sheets.empty() ? nullptr : std::make_shared<const Numbering>(std::move(sheets));
}

void write_hexes(const HexMap& map, const Vocabulary<Terrain>& terrain, v1::HexMap& message) {
  message.set_columns(static_cast<std::uint32_t>(map.grid.columns));
  message.set_rows(static_cast<std::uint32_t>(map.grid.rows));
  message.set_stagger(static_cast<v1::Stagger>(static_cast<int>(map.grid.stagger) + 1));
  message.set_elevation_blocks(map.elevation_blocks);
  write_cells(map, terrain, message);
  if (map.grid.numbering) write_numbering(*map.grid.numbering, message);
  for (const Road& road : map.roads()) {
    v1::Road& added = *message.add_roads();
    for (const Hex hex : road) added.add_hexes(map.grid.code(hex));
  }
  for (const Hexside& hexside : map.hexsides()) {
    v1::Hexside& added = *message.add_hexsides();
    added.set_feature(hexside.feature);
    added.set_first_hex(map.grid.code(hexside.first));
    added.set_second_hex(map.grid.code(hexside.second));
  }
}

std::vector<Road> roads_in(const v1::HexMap& message, const HexGrid& grid) {
  std::vector<Road> roads;
  for (const v1::Road& chain : message.roads()) {
    Road& road = roads.emplace_back();
    for (const std::string& label : chain.hexes()) {
      const auto hex = grid.parse(label);
      require_of_board(hex && grid.contains(*hex) && (road.empty() || adjacent(road.back(), *hex)));
      road.push_back(hex.value());
    }
  }
  return roads;
}

HexMap hexes_in(const v1::HexMap& message, const Vocabulary<Terrain>& terrain, TerrainSet road) {
  require_of_board(message.columns() >= 1 && message.columns() <= HexGrid::longest_side);
  require_of_board(message.rows() >= 1 && message.rows() <= HexGrid::longest_side);
  require_of_board(message.stagger() > 0 && v1::Stagger_IsValid(message.stagger()));

  HexMap map;
  map.grid = {static_cast<int>(message.columns()), static_cast<int>(message.rows()),
              static_cast<Stagger>(message.stagger() - 1), numbering_in(message)};
  for (const std::uint32_t index : message.cells()) {
    require_of_board(std::cmp_less(index, message.grounds_size()));
    const v1::Ground& ground = message.grounds(static_cast<int>(index));
    map.terrain.push_back(terrain.set_of(ground.terrain()));
    map.elevation.push_back(static_cast<std::int16_t>(ground.elevation()));
  }
  require_of_board(map.terrain.size() == map.grid.cell_count());
  std::vector<Hexside> hexsides;
  for (const v1::Hexside& hexside : message.hexsides()) {
    const auto first = map.grid.parse(hexside.first_hex());
    const auto second = map.grid.parse(hexside.second_hex());
    require_of_board(first && second && map.grid.contains(*first) && map.grid.contains(*second) &&
                     adjacent(*first, *second));
    hexsides.push_back({hexside.feature(), *first, *second});
  }
  map.set_hexsides(std::move(hexsides));
  map.elevation_blocks = message.elevation_blocks();
  map.road_terrain = road;
  require_of_board(message.roads().empty() || !road.empty());
  map.set_roads(roads_in(message, map.grid));
  return map;
}

void write_table(const Tabletop& table, const Vocabulary<Terrain>& terrain, v1::TableMap& message) {
  message.set_width(units_in(table.width));
  message.set_depth(units_in(table.depth));
  message.set_unit(length_unit_names().name(table.unit));
  message.set_ground_scale(table.ground_scale);
  message.set_contact(units_in(table.gauge.contact));
  message.set_stride(units_in(table.gauge.stride));
  message.set_step(units_in(table.gauge.step));
  for (const Area& area : table.areas()) {
    v1::Area& added = *message.add_areas();
    added.set_id(area.id);
    added.set_terrain(terrain.name(area.terrain));
    for (const Point corner : area.outline) *added.add_outline() = message_of(corner);
    if (area.on) added.set_on(table.areas()[*area.on].id);
    added.set_height(units_in(area.height));
    added.set_raised(area.raised);
  }
}

Length length_in(double units, Length least) {
  require_of_board(units >= units_in(least) && units <= longest_measure);
  return length_of(units);
}

Area area_in(const v1::Area& message, const v1::TableMap& table,
             const Vocabulary<Terrain>& terrain) {
  const auto kind = terrain.find(message.terrain());
  require_of_board(kind && message.outline_size() >= 3);
  Area area{message.id(), *kind, {}, {}, length_in(message.height(), 0), message.raised(), 0, {}};
  for (const v1::Point& corner : message.outline()) {
    const auto point = point_in(corner);
    require_of_board(point.has_value());
    area.outline.push_back(*point);
  }
  if (message.on().empty()) return area;
  const auto below = std::ranges::find(table.areas(), message.on(), &v1::Area::id);
  require_of_board(below != table.areas().end());
  area.on = static_cast<AreaId>(below - table.areas().begin());
  return area;
}

Tabletop table_in(const v1::TableMap& message, const Vocabulary<Terrain>& terrain) {
  const auto unit = length_unit_names().find(message.unit());
  require_of_board(unit.has_value());
  Tabletop table;
  table.width = length_in(message.width(), 1);
  table.depth = length_in(message.depth(), 1);
  table.unit = *unit;
  table.ground_scale = message.ground_scale();
  table.gauge = {length_in(message.contact(), 0), length_in(message.stride(), 1),
                 length_in(message.step(), 1)};
  std::vector<Area> areas;
  for (const v1::Area& area : message.areas()) areas.push_back(area_in(area, message, terrain));
  require_of_board(!find_support_cycle(areas));
  table.lay(std::move(areas));
  return table;
}

}  // namespace

v1::Map message_of(const Board& board, const Vocabulary<Terrain>& terrain) {
  v1::Map message;
  if (board.is_table()) {
    write_table(board.table(), terrain, *message.mutable_table());
  } else {
    write_hexes(board.hexes(), terrain, *message.mutable_hex());
  }
  return message;
}

Board board_in(const v1::Map& message, const Vocabulary<Terrain>& terrain, TerrainSet road) {
  return message.has_table() ? Board(table_in(message.table(), terrain))
                             : Board(hexes_in(message.hex(), terrain, road));
}

void require_of_board(bool holds) {
  if (!holds) throw std::runtime_error("the briefing's board is not one that this program knows");
}

v1::Cloud message_of(const Cloud& cloud) {
  v1::Cloud message;
  message.set_kind(static_cast<v1::CloudKind>(cloud.kind));
  for (const Point corner : cloud.outline) *message.add_outline() = message_of(corner);
  message.set_dense(cloud.dense);
  if (!cloud.source) return message;
  *message.mutable_source() = message_of(cloud.source->centre);
  message.set_source_base(units_in(2 * cloud.source->radius));
  return message;
}

Cloud cloud_in(const v1::Cloud& message) {
  Cloud cloud{static_cast<CloudKind>(message.kind()), {}, message.dense()};
  if (const auto source = message.has_source() ? point_in(message.source()) : std::nullopt)
    cloud.source = {*source, length_of(message.source_base()) / 2};
  // Not `point_in`: a cloud at the table's edge may extend beyond the range that it accepts.
  for (const v1::Point& corner : message.outline()) {
    cloud.outline.push_back({length_of(corner.x()), length_of(corner.y())});
  }
  return cloud;
}

}  // namespace vedette
