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

std::vector<std::string> list_of(const Strings& field) {
  return {field.begin(), field.end()};
}

void write_rules(const Theatre& theatre, v1::Rules& rules) {
  for (std::size_t index = 0; index < theatre.going.move_costs.size(); ++index) {
    v1::Terrain& terrain = *rules.add_terrain();
    terrain.set_name(theatre.going.terrain.names[index]);
    terrain.set_move_cost(theatre.going.move_costs[index].points());
    if (theatre.going.road.has(static_cast<Terrain>(index))) rules.set_road_terrain(terrain.name());
  }
  rules.set_road_cost(theatre.going.road_cost.points());
  assign(*rules.mutable_never_on_top(), theatre.never_on_top);
  assign(*rules.mutable_traits(), theatre.traits);
  assign(*rules.mutable_cover(), theatre.going.terrain.names_in(theatre.cover));
  for (const ConditionKind& kind : theatre.conditions) {
    v1::ConditionKind& added = *rules.add_conditions();
    added.set_name(kind.name);
    assign(*added.mutable_values(), kind.values);
  }
  rules.set_stacking_limit(theatre.stacking_limit);
  rules.set_combat_dice(theatre.combat_dice);
  rules.set_mandatory_combat(theatre.mandatory_combat);
  rules.set_referee_combat(theatre.referee_combat);
}

void read_rules(const v1::Rules& rules, Theatre& theatre) {
  require(std::cmp_less_equal(rules.terrain_size(), TerrainSet::capacity));
  for (const v1::Terrain& terrain : rules.terrain()) {
    theatre.going.terrain.names.push_back(terrain.name());
    theatre.going.move_costs.push_back(Movement::from_points(terrain.move_cost()));
  }
  theatre.going.road = theatre.going.terrain.set_of(std::array{rules.road_terrain()});
  theatre.going.road_cost = Movement::from_points(rules.road_cost());
  theatre.never_on_top = list_of(rules.never_on_top());
  theatre.traits = list_of(rules.traits());
  theatre.cover = theatre.going.terrain.set_of(rules.cover());
  for (const v1::ConditionKind& kind : rules.conditions()) {
    theatre.conditions.push_back({kind.name(), list_of(kind.values())});
  }
  theatre.stacking_limit = rules.stacking_limit();
  theatre.combat_dice = rules.combat_dice();
  theatre.mandatory_combat = rules.mandatory_combat();
  theatre.referee_combat = rules.referee_combat();
}

void write_seat(const Seat& seat, v1::Seat& message) {
  message.set_name(seat.name);
  message.set_side(seat.side);
  assign(*message.mutable_formations(), seat.formations);
}

Zone read_zone(const v1::Zone& message, const HexGrid& grid) {
  const auto setup = zone_setup_names().find(message.setup());
  Zone zone{message.id(), message.side(), setup.value_or(ZoneSetup::random), {}};
  for (const v1::Place& place : message.hexes()) {
    const auto hex = hex_at(grid, place);
    require(hex.has_value());
    zone.hexes.push_back(*hex);
  }
  std::ranges::sort(zone.hexes);
  return zone;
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

Conditions conditions_in(const google::protobuf::RepeatedPtrField<v1::Setting>& settings) {
  Conditions conditions;
  for (const v1::Setting& each : settings) conditions.push_back({each.name(), each.value()});
  return conditions;
}

Seat seat_in(const v1::Seat& message) {
  return {message.name(), message.side(), list_of(message.formations())};
}

void write_theatre(const Theatre& theatre, const Seat& reader, v1::Briefing& briefing) {
  write_map(theatre, *briefing.mutable_map()->mutable_hex());
  write_rules(theatre, *briefing.mutable_rules());
  briefing.set_at_once(theatre.at_once);
  briefing.set_review(theatre.review);
  for (const Phase& phase : theatre.phases) {
    v1::Phase& added = *briefing.add_phases();
    added.set_name(phase.name);
    assign(*added.mutable_activities(), activity_names().names_in(phase.activities));
  }
  write_seat(reader, *briefing.mutable_seat());
  for (const Seat& seat : theatre.seats) {
    if (reader.is_referee() || seat.side == reader.side) write_seat(seat, *briefing.add_seats());
  }
  for (const Zone& zone : theatre.zones) {
    if (!reader.is_referee() && zone.side != reader.side) continue;
    v1::Zone& added = *briefing.add_zones();
    added.set_id(zone.id);
    added.set_side(zone.side);
    added.set_setup(zone_setup_names().name(zone.setup));
    for (const Hex hex : zone.hexes) *added.add_hexes() = place_of(theatre.map.grid, hex);
  }
}

Theatre read_theatre(const v1::Briefing& briefing) {
  Theatre theatre;
  read_rules(briefing.rules(), theatre);
  theatre.map = read_map(briefing.map().hex(), theatre.going.terrain);
  theatre.at_once = briefing.at_once();
  theatre.review = briefing.review();
  for (const v1::Phase& phase : briefing.phases()) {
    theatre.phases.push_back({phase.name(), activity_names().set_of(phase.activities())});
  }
  for (const v1::Side& side : briefing.sides()) theatre.alliances[side.id()] = side.alliance();
  for (const v1::Seat& seat : briefing.seats()) theatre.seats.push_back(seat_in(seat));
  for (const v1::Zone& zone : briefing.zones()) {
    theatre.zones.push_back(read_zone(zone, theatre.map.grid));
  }
  return theatre;
}

}  // namespace vedette
