#include "rules/umpire/state/own_view.hpp"

#include <stdexcept>

#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/state/notes.hpp"

namespace vedette {
namespace {

void write_status(const packed::UnitChanged& status, v1::Unit& message) {
  message.set_id(std::string(status.id));
  assign(*message.mutable_markers(), marker_names().names_in(status.leading_markers));
  for (const std::string& text : status.other_markers) message.add_markers(text);
  message.set_movement_left(status.movement_left);
  message.set_top_rank(status.top_rank);
  message.set_attempts(status.attempts);
  message.set_stirred(status.stirred);
  message.set_waypoint(status.waypoint);
  message.set_facing(status.facing);
  if (status.target.is_set()) *message.mutable_target() = status.target.message();
}

v1::StandingOrders message_of(const Board& board, const StandingOrders& orders) {
  v1::StandingOrders message;
  message.set_fire(static_cast<v1::FireDiscipline>(orders.fire));
  message.set_halt_on_contact(orders.halt_on_contact);
  if (orders.retreat_to) *message.mutable_retreat_to() = place_of(board, *orders.retreat_to);
  return message;
}

Face face_in(const v1::Face& message) {
  Face face{message.factors(), message.picture(), {}, {}};
  if (message.has_strength()) face.strength = message.strength();
  if (message.has_movement()) face.movement = Movement::from_points(message.movement());
  return face;
}

/// Each text once, in the order given.
template <class Wanted>
std::vector<std::string> texts_among(const Strings& texts, Wanted is_wanted) {
  std::vector<std::string> found;
  for (const std::string& text : texts) {
    if (is_wanted(text) && std::ranges::count(found, text) == 0) found.push_back(text);
  }
  return found;
}

}  // namespace

v1::Face message_of(const Face& face) {
  v1::Face message;
  message.set_factors(face.factors);
  message.set_picture(face.picture);
  if (face.strength) message.set_strength(*face.strength);
  if (face.movement) message.set_movement(face.movement->points());
  return message;
}

v1::Hazard message_of(const Scenario& scenario, const Hazard& hazard) {
  v1::Hazard message;
  message.set_side(scenario.sides[hazard.side].id);
  if (hazard.at) *message.mutable_at() = place_of(scenario.board(), *hazard.at);
  message.set_name(hazard.name);
  message.set_radius(units_in(hazard.radius));
  message.set_alarm(hazard.alarm);
  message.set_stock(hazard.stock);
  return message;
}

std::uint16_t side_bits_of(const Scenario& scenario, const Strings& ids) {
  unsigned bits = 0;
  for (const std::string& id : ids) bits |= 1U << scenario.find_side(id).value();
  return static_cast<std::uint16_t>(bits);
}

v1::Unit own_unit(const Truth& truth, UnitIndex unit) {
  const Scenario& scenario = truth.scenario();
  const UnitCard& card = truth.card(unit);
  const Counter& counter = truth.counter(unit);
  v1::Unit message;
  write_status(own_status(truth, unit), message);
  *message.mutable_at() = place_of(scenario.board(), counter.at);
  message.set_side(scenario.sides[counter.side].id);
  message.set_name(card.name);
  message.set_type(card.type);
  message.set_formation(card.formation);
  message.set_strength(counter.strength);
  assign(*message.mutable_traits(), scenario.rules.traits.names_in(counter.traits));
  message.set_movement(card.movement.points());
  if (const SeatIndex commander = truth.commander_of(unit); commander != counter.side)
    message.set_commander(scenario.seat(commander).name);
  message.set_dummy(counter.dummy);
  message.set_fire_range(units_in(card.fire_range));
  message.set_barrage_range(units_in(card.barrage_range));
  message.set_base(units_in(counter.figure.base));
  message.set_height(units_in(counter.figure.height));
  message.set_awareness(units_in(counter.figure.awareness));
  message.set_arrives(counter.arrives);
  message.set_zone(card.zone);
  for (const Spot spot : card.patrol) *message.add_patrol() = place_of(scenario.board(), spot);
  if (counter.standing != StandingOrders{}) {
    *message.mutable_standing_orders() = message_of(scenario.board(), counter.standing);
  }
  for (const Face& face : card.faces) *message.add_faces() = message_of(face);
  message.set_face(card.face);
  assign(*message.mutable_shown_markers(), card.shown_markers);
  message.set_in_tray(counter.arrives == turn_that_never_comes);
  for (SideIndex side = 0; side < scenario.sides.size(); ++side) {
    if (counter.is_shown_to(side)) message.add_shown_to(scenario.sides[side].id);
  }
  return message;
}

packed::UnitChanged own_status(const Truth& truth, UnitIndex unit) {
  const Counter& counter = truth.counter(unit);
  const UnitCard& card = truth.card(unit);
  std::vector<std::string> others;
  if (const MarkerSet own = counter.markers - built_in_markers; !own.empty())
    others = truth.scenario().book().markers.names_in(own);
  others.insert(others.end(), card.private_markers.begin(), card.private_markers.end());
  return {card.id,           counter.markers & built_in_markers,
          std::move(others), counter.movement_left.points(),
          counter.top_rank,  counter.target ? Place(truth.board(), *counter.target) : Place(),
          counter.attempts,  units_in(counter.figure.facing),
          counter.stirred,   counter.waypoint};
}

UnitCard card_in(const Scenario& scenario, const v1::Unit& unit) {
  const Board& board = scenario.board();
  std::vector<Face> faces;
  for (const v1::Face& face : unit.faces()) faces.push_back(face_in(face));
  const auto is_free_text = [&](const std::string& text) {
    return !scenario.book().markers.find(text);
  };
  std::vector<Spot> patrol;
  for (const v1::Place& place : unit.patrol()) patrol.push_back(spot_at(board, place).value());
  return {unit.id(),
          unit.name(),
          unit.type(),
          unit.formation(),
          Movement::from_points(unit.movement()),
          length_of(unit.fire_range()),
          length_of(unit.barrage_range()),
          unit.zone(),
          std::move(patrol),
          std::move(faces),
          unit.face(),
          texts_among(unit.markers(), is_free_text),
          texts_among(unit.shown_markers(), [](const std::string&) { return true; })};
}

Counter counter_in(const Scenario& scenario, const v1::Unit& unit) {
  Counter counter;
  counter.at = spot_at(scenario.board(), unit.at()).value();
  counter.side = scenario.find_side(unit.side()).value();
  counter.traits = scenario.rules.traits.set_of(unit.traits());
  counter.markers = scenario.book().markers.set_of(unit.markers());
  counter.movement_left = Movement::from_points(unit.movement_left());
  counter.top_rank = unit.top_rank();
  counter.target = spot_at(scenario.board(), unit.target());
  counter.on_board = unit.arrives() == 0;
  counter.dummy = unit.dummy();
  counter.shown_to = side_bits_of(scenario, unit.shown_to());
  counter.strength = unit.strength();
  counter.arrives = unit.arrives();
  counter.attempts = unit.attempts();
  counter.stirred = unit.stirred();
  counter.waypoint = unit.waypoint();
  counter.figure = figure_of(unit);
  counter.standing = standing_orders_in(scenario.board(), unit.standing_orders());
  return counter;
}

StandingOrders standing_orders_in(const Board& board, const v1::StandingOrders& message) {
  return {static_cast<FireDiscipline>(message.fire()), message.halt_on_contact(),
          spot_at(board, message.retreat_to())};
}

Moment moment_in(const Scenario& scenario, const v1::Turn& turn) {
  if (turn.phase_index() >= scenario.public_rules.phases.size()) {
    throw std::runtime_error("the stored game does not fit its scenario");
  }
  return {turn.number(),
          turn.side().empty() ? Moment::every_side : scenario.find_side(turn.side()).value(),
          turn.phase_index(), turn.share() > 0 ? length_of(turn.share()) : whole_length,
          length_of(turn.elapsed())};
}

v1::Turn turn_of(const Truth& truth) {
  const Scenario& scenario = truth.scenario();
  const Moment moment = truth.moment();
  v1::Turn turn;
  turn.set_number(moment.turn);
  if (moment.side != Moment::every_side) turn.set_side(scenario.sides[moment.side].id);
  turn.set_phase(moment.turn == 0 ? std::string(deployment_phase)
                                  : scenario.public_rules.phases[moment.phase].name);
  turn.set_phase_index(moment.phase);
  if (moment.share != whole_length) turn.set_share(units_in(moment.share));
  turn.set_elapsed(units_in(moment.elapsed));
  for (const Condition& condition : truth.conditions()) {
    v1::Setting& added = *turn.add_conditions();
    added.set_name(condition.name);
    added.set_value(condition.value);
  }
  return turn;
}

void wind_clock(const Scenario& scenario, std::int64_t now_ms, v1::Turn& turn) {
  if (scenario.clock_seconds == 0) return;
  const std::int64_t time_ms = std::int64_t{scenario.clock_seconds} * 1000;
  turn.set_time_left_ms(turn.paused() ? time_ms : 0);
  turn.set_deadline_ms(turn.paused() ? 0 : now_ms + time_ms);
}

record::Touches record_of_touches(const Truth& truth) {
  record::Touches message;
  for (const auto& [first, second] : truth.touches().pairs()) {
    if (first > second) continue;
    record::Touch& pair = *message.add_pairs();
    pair.set_first(truth.card(first).id);
    pair.set_second(truth.card(second).id);
  }
  return message;
}

Truth truth_from(const std::shared_ptr<const Scenario>& scenario, const Knowledge& referee,
                 const record::Touches& touches, const std::string& secret) {
  auto roster = std::make_shared<Roster>();
  std::vector<Counter> counters;
  counters.reserve(referee.units().size());
  for (const KnownUnit& known : referee.units()) {
    const v1::Unit unit = known.message();
    roster->put(static_cast<UnitIndex>(counters.size()), card_in(*scenario, unit));
    counters.push_back(counter_in(*scenario, unit));
  }
  const bool is_as_printed = roster->cards == scenario->roster.cards;
  Truth truth(
      scenario,
      {is_as_printed ? std::shared_ptr<const Roster>(scenario, &scenario->roster) : roster,
       std::move(counters), moment_in(*scenario, referee.turn()),
       conditions_in(referee.turn().conditions()), secret, referee.desk().rewinds(),
       plumes_on(referee.desk()), notes_on(*scenario, *roster, referee.desk()), referee.retired()});
  for (const record::Touch& pair : touches.pairs()) {
    truth.touch(roster->by_id.at(pair.first()), roster->by_id.at(pair.second()));
  }
  for (const v1::RuleOnSight& ruling : referee.desk().rulings()) {
    truth.rule(scenario->find_side(ruling.side()).value(), roster->by_id.at(ruling.unit()),
               static_cast<Ruling>(ruling.ruling()));
  }
  truth.take_visibility_changes();
  truth.take_touches_changed();
  return truth;
}

}  // namespace vedette
