#include "rules/seat/wire/wire.hpp"

#include <utility>

#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/rulebook_wire.hpp"

namespace vedette {
namespace {

std::vector<std::string> list_of(const Strings& field) {
  return {field.begin(), field.end()};
}

void write_going(const Theatre& theatre, v1::Rules& rules) {
  for (std::size_t index = 0; index < theatre.going.move_costs.size(); ++index) {
    v1::Terrain& terrain = *rules.add_terrain();
    terrain.set_name(theatre.going.terrain.names[index]);
    terrain.set_move_cost(theatre.going.move_costs[index].points());
    if (theatre.going.road.has(static_cast<Terrain>(index))) rules.set_road_terrain(terrain.name());
  }
  rules.set_road_cost(theatre.going.road_cost.points());
  for (const auto& [feature, cost] : theatre.going.hexside_costs) {
    v1::Terrain& added = *rules.add_hexsides();
    added.set_name(feature);
    added.set_move_cost(cost.points());
  }
}

void write_rules(const Theatre& theatre, v1::Rules& rules) {
  write_going(theatre, rules);
  rules.set_usual_base(units_in(theatre.usual_figure.base));
  rules.set_usual_height(units_in(theatre.usual_figure.height));
  rules.set_usual_awareness(units_in(theatre.usual_figure.awareness));
  if (const auto& obstacles = theatre.line_of_fire) {
    v1::LineOfFire& line = *rules.mutable_line_of_fire();
    assign(*line.mutable_blocking(), theatre.going.terrain.names_in(obstacles->blocking));
    assign(*line.mutable_thinning(), theatre.going.terrain.names_in(obstacles->thinning));
    assign(*line.mutable_hedges(), obstacles->hedges);
  }
  assign(*rules.mutable_never_on_top(), theatre.never_on_top);
  assign(*rules.mutable_traits(), theatre.traits);
  assign(*rules.mutable_cover(), theatre.going.terrain.names_in(theatre.cover));
  for (const ConditionKind& kind : theatre.conditions) {
    *rules.add_conditions() = message_of(kind);
  }
  write_rulebook(theatre, rules);
  rules.set_stacking_limit(theatre.stacking_limit);
  rules.set_combat_dice(theatre.combat_dice);
  rules.set_mandatory_combat(theatre.mandatory_combat);
  rules.set_referee_combat(theatre.referee_combat);
}

void read_going(const v1::Rules& rules, Theatre& theatre) {
  require_of_board(!rules.terrain().empty() &&
                   std::cmp_less_equal(rules.terrain_size(), TerrainSet::capacity));
  for (const v1::Terrain& terrain : rules.terrain()) {
    theatre.going.terrain.names.push_back(terrain.name());
    theatre.going.move_costs.push_back(Movement::from_points(terrain.move_cost()));
  }
  theatre.going.road = theatre.going.terrain.set_of(std::array{rules.road_terrain()});
  theatre.going.road_cost = Movement::from_points(rules.road_cost());
  for (const v1::Terrain& feature : rules.hexsides()) {
    theatre.going.hexside_costs[feature.name()] = Movement::from_points(feature.move_cost());
  }
}

void read_rules(const v1::Rules& rules, Theatre& theatre) {
  read_going(rules, theatre);
  theatre.usual_figure = {length_of(rules.usual_base()), length_of(rules.usual_height()),
                          length_of(rules.usual_awareness())};
  if (rules.has_line_of_fire()) {
    const v1::LineOfFire& line = rules.line_of_fire();
    theatre.line_of_fire = {theatre.going.terrain.set_of(line.blocking()),
                            theatre.going.terrain.set_of(line.thinning()), list_of(line.hedges())};
  }
  theatre.never_on_top = list_of(rules.never_on_top());
  theatre.traits = list_of(rules.traits());
  theatre.cover = theatre.going.terrain.set_of(rules.cover());
  for (const v1::ConditionKind& kind : rules.conditions()) {
    theatre.conditions.push_back(kind_in(kind));
  }
  read_rulebook(rules, theatre);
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

void write_zone(const Board& board, const Zone& zone, v1::Zone& message) {
  message.set_id(zone.id);
  message.set_side(zone.side);
  message.set_setup(zone_setup_names().name(zone.setup));
  for (const Hex hex : zone.hexes) *message.add_hexes() = place_of(board, hex);
  if (!zone.box) return;
  *message.mutable_from() = place_of(board, zone.box->least);
  *message.mutable_to() = place_of(board, zone.box->most);
}

Zone zone_in(const Board& board, const v1::Zone& message) {
  const auto on_board = [&](const v1::Place& place) {
    const auto spot = spot_at(board, place);
    require_of_board(spot.has_value());
    return *spot;
  };
  const auto setup = zone_setup_names().find(message.setup());
  Zone zone{message.id(), message.side(), setup.value_or(ZoneSetup::random), {}, {}};
  for (const v1::Place& place : message.hexes()) zone.hexes.push_back(on_board(place).hex());
  std::ranges::sort(zone.hexes);
  if (board.is_table()) {
    zone.box = box_around(on_board(message.from()).point(), on_board(message.to()).point());
  }
  return zone;
}

}  // namespace

Conditions conditions_in(const google::protobuf::RepeatedPtrField<v1::Setting>& settings) {
  Conditions conditions;
  for (const v1::Setting& each : settings) conditions.push_back({each.name(), each.value()});
  return conditions;
}

Seat seat_in(const v1::Seat& message) {
  return {message.name(), message.side(), list_of(message.formations())};
}

void write_theatre(const Theatre& theatre, v1::Briefing& briefing) {
  *briefing.mutable_map() = message_of(theatre.board, theatre.going.terrain);
  write_rules(theatre, *briefing.mutable_rules());
  briefing.set_at_once(theatre.at_once);
  briefing.set_review(theatre.review);
  for (const Phase& phase : theatre.phases) {
    v1::Phase& added = *briefing.add_phases();
    added.set_name(phase.name);
    assign(*added.mutable_activities(), activity_names().names_in(phase.activities));
  }
}

void write_seating(const Theatre& theatre, const Seat& reader, v1::Briefing& briefing) {
  write_seat(reader, *briefing.mutable_seat());
  for (const Seat& seat : theatre.seats) {
    if (reader.is_referee() || seat.side == reader.side) write_seat(seat, *briefing.add_seats());
  }
  for (const Zone& zone : theatre.zones) {
    if (!reader.is_referee() && zone.side != reader.side) continue;
    write_zone(theatre.board, zone, *briefing.add_zones());
  }
}

Theatre read_theatre(const v1::Briefing& briefing) {
  Theatre theatre;
  read_rules(briefing.rules(), theatre);
  theatre.board = board_in(briefing.map(), theatre.going.terrain);
  theatre.at_once = briefing.at_once();
  theatre.review = briefing.review();
  for (const v1::Phase& phase : briefing.phases()) {
    theatre.phases.push_back({phase.name(), activity_names().set_of(phase.activities())});
  }
  for (const v1::Side& side : briefing.sides()) theatre.alliances[side.id()] = side.alliance();
  for (const v1::Seat& seat : briefing.seats()) theatre.seats.push_back(seat_in(seat));
  for (const v1::Zone& zone : briefing.zones()) {
    theatre.zones.push_back(zone_in(theatre.board, zone));
  }
  return theatre;
}

}  // namespace vedette
