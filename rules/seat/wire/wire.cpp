#include "rules/seat/wire/wire.hpp"

#include <utility>

#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/costs_wire.hpp"
#include "rules/seat/wire/rulebook_wire.hpp"

namespace vedette {
namespace {

std::vector<std::string> list_of(const Strings& field) {
  return {field.begin(), field.end()};
}

void write_zones_of_control(const PublicRules& public_rules, const ZonesOfControl& zones,
                            v1::ZonesOfControl& message) {
  const Vocabulary<Trait> traits{public_rules.traits};
  const Vocabulary<Terrain>& terrain = public_rules.movement_costs.terrain;
  message.set_range(units_in(zones.range));
  assign(*message.mutable_not_from(), traits.names_in(zones.not_from));
  assign(*message.mutable_ignored_by(), traits.names_in(zones.ignored_by));
  assign(*message.mutable_not_into(), terrain.names_in(zones.not_into));
  assign(*message.mutable_not_out_of(), terrain.names_in(zones.not_out_of));
  assign(*message.mutable_not_across(), zones.not_across);
}

ZonesOfControl zones_of_control_in(const v1::ZonesOfControl& message,
                                   const PublicRules& public_rules) {
  const Vocabulary<Trait> traits{public_rules.traits};
  const Vocabulary<Terrain>& terrain = public_rules.movement_costs.terrain;
  require_of_board(message.range() >= 0 && message.range() <= longest_measure);
  return {length_of(message.range()),           traits.set_of(message.not_from()),
          traits.set_of(message.ignored_by()),  terrain.set_of(message.not_into()),
          terrain.set_of(message.not_out_of()), list_of(message.not_across())};
}

void write_rules(const PublicRules& public_rules, v1::Rules& rules) {
  write_movement_costs(public_rules, rules);
  rules.set_usual_base(units_in(public_rules.usual_figure.base));
  rules.set_usual_height(units_in(public_rules.usual_figure.height));
  rules.set_usual_awareness(units_in(public_rules.usual_figure.awareness));
  if (const auto& obstacles = public_rules.line_of_fire) {
    v1::LineOfFire& line = *rules.mutable_line_of_fire();
    assign(*line.mutable_blocking(),
           public_rules.movement_costs.terrain.names_in(obstacles->blocking));
    assign(*line.mutable_thinning(),
           public_rules.movement_costs.terrain.names_in(obstacles->thinning));
    assign(*line.mutable_hedges(), obstacles->hedges);
    for (const auto& [terrain, at_most] : obstacles->depths) {
      v1::Depth& depth = *line.add_depths();
      depth.set_terrain(public_rules.movement_costs.terrain.name(terrain));
      depth.set_at_most(units_in(at_most));
    }
  }
  assign(*rules.mutable_never_on_top(), public_rules.never_on_top);
  assign(*rules.mutable_traits(), public_rules.traits);
  assign(*rules.mutable_cover(), public_rules.movement_costs.terrain.names_in(public_rules.cover));
  for (const ConditionKind& kind : public_rules.conditions) {
    *rules.add_conditions() = message_of(kind);
  }
  write_rulebook(public_rules, rules);
  rules.set_stacking_limit(public_rules.stacking_limit);
  rules.set_combat_dice(public_rules.combat_dice);
  rules.set_mandatory_combat(public_rules.mandatory_combat);
  rules.set_referee_combat(public_rules.referee_combat);
  if (const auto& zones = public_rules.zones_of_control)
    write_zones_of_control(public_rules, *zones, *rules.mutable_zones_of_control());
}

void read_rules(const v1::Rules& rules, PublicRules& public_rules) {
  public_rules.traits = list_of(rules.traits());
  read_movement_costs(rules, public_rules);
  public_rules.usual_figure = {length_of(rules.usual_base()), length_of(rules.usual_height()),
                               length_of(rules.usual_awareness())};
  if (rules.has_line_of_fire()) {
    const v1::LineOfFire& line = rules.line_of_fire();
    public_rules.line_of_fire = {public_rules.movement_costs.terrain.set_of(line.blocking()),
                                 public_rules.movement_costs.terrain.set_of(line.thinning()),
                                 list_of(line.hedges()),
                                 {}};
    for (const v1::Depth& depth : line.depths()) {
      const auto terrain = public_rules.movement_costs.terrain.find(depth.terrain());
      require_of_board(terrain && length_of(depth.at_most()) > 0);
      public_rules.line_of_fire->depths[terrain.value()] = length_of(depth.at_most());
    }
  }
  public_rules.never_on_top = list_of(rules.never_on_top());
  public_rules.cover = public_rules.movement_costs.terrain.set_of(rules.cover());
  for (const v1::ConditionKind& kind : rules.conditions()) {
    public_rules.conditions.push_back(kind_in(kind));
  }
  read_rulebook(rules, public_rules);
  public_rules.stacking_limit = rules.stacking_limit();
  public_rules.combat_dice = rules.combat_dice();
  public_rules.mandatory_combat = rules.mandatory_combat();
  public_rules.referee_combat = rules.referee_combat();
  if (rules.has_zones_of_control())
    public_rules.zones_of_control = zones_of_control_in(rules.zones_of_control(), public_rules);
}

void write_couriers(const PublicRules& public_rules, const Couriers& couriers,
                    v1::Couriers& message) {
  message.set_speed(units_in(couriers.speed));
  assign(*message.mutable_traits(),
         Vocabulary<Trait>{public_rules.traits}.names_in(couriers.traits));
  message.set_together(units_in(couriers.together));
  message.set_capture_within(units_in(couriers.capture_within));
  message.set_capture_chance(couriers.capture_chance);
  message.set_letters(couriers.letters);
}

Couriers couriers_in(const v1::Couriers& message, const PublicRules& public_rules) {
  return {length_of(message.speed()),
          Vocabulary<Trait>{public_rules.traits}.set_of(message.traits()),
          length_of(message.together()),
          length_of(message.capture_within()),
          message.capture_chance(),
          message.letters()};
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

void write_public_rules(const PublicRules& public_rules, v1::Briefing& briefing) {
  *briefing.mutable_map() = message_of(public_rules.board, public_rules.movement_costs.terrain);
  write_rules(public_rules, *briefing.mutable_rules());
  briefing.set_at_once(public_rules.at_once);
  briefing.set_review(public_rules.review);
  briefing.set_free_play(public_rules.free_play);
  if (const auto& couriers = public_rules.couriers)
    write_couriers(public_rules, *couriers, *briefing.mutable_couriers());
  briefing.set_turns(public_rules.turns);
  for (const Phase& phase : public_rules.phases) {
    v1::Phase& added = *briefing.add_phases();
    added.set_name(phase.name);
    assign(*added.mutable_activities(), activity_names().names_in(phase.activities));
  }
}

void write_seating(const PublicRules& public_rules, const Seat& reader, v1::Briefing& briefing) {
  write_seat(reader, *briefing.mutable_seat());
  for (const Seat& seat : public_rules.seats) {
    if (reader.is_referee() || seat.side == reader.side) {
      write_seat(seat, *briefing.add_seats());
    } else if (public_rules.couriers && public_rules.are_friends(reader.side, seat.side)) {
      write_seat({seat.name, seat.side, {}}, *briefing.add_seats());
    }
  }
  for (const Zone& zone : public_rules.zones) {
    if (!reader.is_referee() && zone.side != reader.side) continue;
    write_zone(public_rules.board, zone, *briefing.add_zones());
  }
}

PublicRules read_public_rules(const v1::Briefing& briefing) {
  PublicRules public_rules;
  read_rules(briefing.rules(), public_rules);
  public_rules.board = board_in(briefing.map(), public_rules.movement_costs.terrain,
                                public_rules.movement_costs.road);
  public_rules.at_once = briefing.at_once();
  public_rules.review = briefing.review();
  public_rules.free_play = briefing.free_play();
  if (briefing.has_couriers())
    public_rules.couriers = couriers_in(briefing.couriers(), public_rules);
  public_rules.turns = briefing.turns();
  for (const v1::Phase& phase : briefing.phases()) {
    public_rules.phases.push_back({phase.name(), activity_names().set_of(phase.activities())});
  }
  for (const v1::Side& side : briefing.sides()) {
    public_rules.side_ids.push_back(side.id());
    public_rules.alliances[side.id()] = side.alliance();
  }
  for (const v1::Seat& seat : briefing.seats()) public_rules.seats.push_back(seat_in(seat));
  for (const v1::Zone& zone : briefing.zones()) {
    public_rules.zones.push_back(zone_in(public_rules.board, zone));
  }
  return public_rules;
}

}  // namespace vedette
