#include "rules/seat/wire.hpp"

#include <map>
#include <stdexcept>

namespace vedette {
namespace {

void write_cells(const Theatre& theatre, v1::HexMap& message) {
  const HexMap& map = theatre.map;
  std::map<std::pair<TerrainSet, std::int16_t>, std::uint32_t> grounds;
  for (std::size_t cell = 0; cell < map.terrain.size(); ++cell) {
    const auto [ground, is_new] = grounds.try_emplace({map.terrain[cell], map.elevation[cell]},
                                                      static_cast<std::uint32_t>(grounds.size()));
    if (is_new) {
      v1::Ground& added = *message.add_grounds();
      assign(*added.mutable_terrain(), theatre.going.terrain.names_in(map.terrain[cell]));
      added.set_elevation(map.elevation[cell]);
    }
    message.add_cells(ground->second);
  }
}

void write_map(const Theatre& theatre, v1::HexMap& message) {
  const HexGrid& grid = theatre.map.grid;
  message.set_columns(static_cast<std::uint32_t>(grid.columns));
  message.set_rows(static_cast<std::uint32_t>(grid.rows));
  message.set_stagger(grid.low_columns == LowColumns::even ? v1::STAGGER_EVEN_COLUMNS_LOW
                                                           : v1::STAGGER_ODD_COLUMNS_LOW);
  write_cells(theatre, message);
  for (const Hexside& hexside : theatre.map.hexsides) {
    v1::Hexside& added = *message.add_hexsides();
    added.set_feature(hexside.feature);
    added.set_first_hex(grid.label(hexside.first));
    added.set_second_hex(grid.label(hexside.second));
  }
}

void require(bool holds) {
  if (!holds) throw std::runtime_error("the briefing's board is not one that this program knows");
}

HexMap read_map(const v1::HexMap& message, const Vocabulary<Terrain>& terrain) {
  require(message.columns() >= 1 && message.columns() <= HexGrid::longest_side);
  require(message.rows() >= 1 && message.rows() <= HexGrid::longest_side);
  const bool even = message.stagger() == v1::STAGGER_EVEN_COLUMNS_LOW;
  require(even || message.stagger() == v1::STAGGER_ODD_COLUMNS_LOW);
  HexMap map;
  map.grid = {static_cast<int>(message.columns()), static_cast<int>(message.rows()),
              even ? LowColumns::even : LowColumns::odd};
  for (const std::uint32_t index : message.cells()) {
    require(std::cmp_less(index, message.grounds_size()));
    const v1::Ground& ground = message.grounds(static_cast<int>(index));
    map.terrain.push_back(terrain.set_of(ground.terrain()));
    map.elevation.push_back(static_cast<std::int16_t>(ground.elevation()));
  }
  require(map.terrain.size() == map.grid.cell_count());
  for (const v1::Hexside& hexside : message.hexsides()) {
    const auto first = map.grid.parse(hexside.first_hex());
    const auto second = map.grid.parse(hexside.second_hex());
    require(first && second);
    map.hexsides.push_back({hexside.feature(), *first, *second});
  }
  return map;
}

}  // namespace

v1::Place place_of(const HexGrid& grid, Hex hex) {
  v1::Place place;
  place.set_hex(grid.label(hex));
  return place;
}

std::optional<Hex> hex_at(const HexGrid& grid, const v1::Place& place) {
  const auto hex = grid.parse(place.hex());
  return hex && grid.contains(*hex) ? hex : std::nullopt;
}

void write_theatre(const Theatre& theatre, v1::Briefing& briefing) {
  write_map(theatre, *briefing.mutable_map()->mutable_hex());
  v1::Rules& rules = *briefing.mutable_rules();
  for (std::size_t index = 0; index < theatre.going.move_costs.size(); ++index) {
    v1::Terrain& terrain = *rules.add_terrain();
    terrain.set_name(theatre.going.terrain.names[index]);
    terrain.set_move_cost(theatre.going.move_costs[index].points());
    if (theatre.going.road.has(static_cast<Terrain>(index))) rules.set_road_terrain(terrain.name());
  }
  rules.set_road_cost(theatre.going.road_cost.points());
  assign(*rules.mutable_never_on_top(), theatre.never_on_top);
}

Theatre read_theatre(const v1::Briefing& briefing) {
  const v1::Rules& rules = briefing.rules();
  require(std::cmp_less_equal(rules.terrain_size(), TerrainSet::capacity));
  Theatre theatre;
  for (const v1::Terrain& terrain : rules.terrain()) {
    theatre.going.terrain.names.push_back(terrain.name());
    theatre.going.move_costs.push_back(Movement::from_points(terrain.move_cost()));
  }
  theatre.map = read_map(briefing.map().hex(), theatre.going.terrain);
  theatre.going.road = theatre.going.terrain.set_of(std::array{rules.road_terrain()});
  theatre.going.road_cost = Movement::from_points(rules.road_cost());
  theatre.never_on_top.assign(rules.never_on_top().begin(), rules.never_on_top().end());
  return theatre;
}

}  // namespace vedette
