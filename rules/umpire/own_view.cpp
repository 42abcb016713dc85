#include "rules/umpire/own_view.hpp"

#include <stdexcept>

#include "rules/seat/wire.hpp"

namespace vedette {
namespace {

template <class Message>
void write_status(const Truth& truth, UnitIndex unit, Message& message) {
  const Counter& counter = truth.counter(unit);
  message.set_id(truth.scenario().cards[unit].id);
  assign(*message.mutable_markers(), marker_names().names_in(counter.markers));
  message.set_movement_left(counter.movement_left.points());
  message.set_top_rank(counter.top_rank);
  if (counter.target)
    *message.mutable_target() = place_of(truth.scenario().grid(), *counter.target);
}

void read_status(const HexGrid& grid, const v1::Unit& unit, Counter& counter) {
  counter.at = hex_at(grid, unit.at()).value();
  counter.markers = marker_names().set_of(unit.markers());
  counter.movement_left = Movement::from_points(unit.movement_left());
  counter.top_rank = unit.top_rank();
  counter.target = hex_at(grid, unit.target());
}

}  // namespace

v1::Unit own_unit(const Truth& truth, UnitIndex unit) {
  const Scenario& scenario = truth.scenario();
  const UnitCard& card = scenario.cards[unit];
  const Counter& counter = truth.counter(unit);
  v1::Unit message;
  write_status(truth, unit, message);
  *message.mutable_at() = place_of(scenario.grid(), counter.at);
  message.set_side(scenario.sides[counter.side].id);
  message.set_name(card.name);
  message.set_type(card.type);
  message.set_formation(card.formation);
  message.set_strength(card.strength);
  assign(*message.mutable_traits(), scenario.rules.traits.names_in(counter.traits));
  message.set_movement(card.movement.points());
  return message;
}

v1::UnitChanged own_status(const Truth& truth, UnitIndex unit) {
  v1::UnitChanged message;
  write_status(truth, unit, message);
  return message;
}

v1::Turn turn_of(const Truth& truth) {
  const Scenario& scenario = truth.scenario();
  const Moment moment = truth.moment();
  v1::Turn turn;
  turn.set_number(moment.turn);
  turn.set_side(scenario.sides[moment.side].id);
  turn.set_phase(scenario.phases[moment.phase]);
  turn.set_phase_index(moment.phase);
  for (const Condition& condition : scenario.conditions_in(moment.turn)) {
    v1::Setting& added = *turn.add_conditions();
    added.set_name(condition.name);
    added.set_value(condition.value);
  }
  return turn;
}

Truth truth_from(const std::shared_ptr<const Scenario>& scenario, const Knowledge& referee,
                 Touches touches) {
  std::vector<Counter> counters = scenario->opening;
  for (UnitIndex index = 0; index < counters.size(); ++index) {
    const v1::Unit* unit = referee.unit(scenario->cards[index].id);
    counters[index].on_board = unit != nullptr;
    if (unit != nullptr) read_status(scenario->grid(), *unit, counters[index]);
  }
  const v1::Turn& turn = referee.turn();
  const Moment moment{turn.number(), scenario->find_side(turn.side()).value(), turn.phase_index()};
  const bool fits = moment.turn >= 1 && moment.phase < scenario->phases.size() &&
                    (touches.empty() || touches.rbegin()->first < counters.size());
  if (!fits) throw std::runtime_error("the stored game does not fit its scenario");
  return {scenario, std::move(counters), moment, std::move(touches)};
}

}  // namespace vedette
