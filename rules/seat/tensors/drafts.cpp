#include "rules/seat/tensors/drafts.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette::tensors {
namespace {

using enum Verb::Kind;

std::vector<std::string> friends_of(const SeatContext& context) {
  std::vector<std::string> names;
  for (const Seat& seat : context.public_rules.seats) {
    if (seat.name != context.seat.name && !seat.is_referee() &&
        context.public_rules.are_friends(seat.side, context.seat.side))
      names.push_back(seat.name);
  }
  std::ranges::sort(names);
  return names;
}

/// Refusals cost more than these tests, since they are put into words.
bool is_worth_checking(const Options& options) {
  const SeatContext& context = options.context;
  const KnownUnit* unit = options.unit;
  const auto can_move = [&] {
    return unit->arrives() == 0 &&
           (context.public_rules.free_play ? !context.is_deploying()
                                           : context.phase_allows(Activity::move));
  };
  const auto sets_fire = [&](v1::FireDiscipline fire) {
    return unit->fire_range() > 0 && unit->standing_orders().fire() != fire;
  };
  switch (options.verb.kind) {
    case move:
    case advance:
    case end_movement: return unit->movement_left() > 0 && can_move();
    case face: return context.board().is_table() && can_move();
    case march: return unit->movement() > 0 && unit->arrives() == 0 && !context.is_deploying();
    case stop_marching: return unit->has_march();
    case dig_in: return context.phase_allows(Activity::dig_in);
    case attack:
    case prepared_attack:
      return context.phase_allows(Activity::declare_attack) &&
             std::ranges::count(context.attackers_at(unit->at()), unit) > 0;
    case fire: return unit->fire_range() > 0 && context.phase_allows(Activity::fire);
    case barrage: return unit->barrage_range() > 0 && context.phase_allows(Activity::barrage);
    case deploy: return !unit->zone().empty() && (unit->arrives() > 0 || context.is_deploying());
    case choose_top: return context.knowledge.units_at(unit->at()).size() > 1;
    case withdraw: return !context.knowledge.sealed().naming(unit->id()).empty();
    case return_fire: return sets_fire(v1::FIRE_DISCIPLINE_UNSPECIFIED);
    case hold_fire: return sets_fire(v1::FIRE_DISCIPLINE_HOLD);
    case opportunity_fire: return sets_fire(v1::FIRE_DISCIPLINE_OPPORTUNITY);
    case letter: return options.verb.index < friends_of(context).size();
    case act: return context.phase_allows(options.action().during);
    case next_unit: return false;
    default: return true;
  }
}

/// As far straight ahead as is legal, which some rules demand exactly.
void go_ahead(v1::Order& order, const SeatContext& context, const KnownUnit& unit) {
  const Board& board = context.board();
  const Facing facing = facing_of(unit.facing());
  const Spot start = context.spot_of(unit.at());
  auto& path = *order.mutable_move()->mutable_path();
  if (board.is_table()) {
    path.Add();
    for (Length length = length_of(unit.movement_left()); length > 0; length /= 2) {
      path[0] = place_of(board, board.ahead(start, facing, length));
      if (length < board.step() / 8 || !check_order(context, order)) return;
    }
    return;
  }
  const Mobility mobility{{context.traits_of(unit)}};
  Movement left = Movement::from_points(unit.movement_left());
  for (Spot here = start; path.size() < longest_path;) {
    const Spot next = board.ahead(here, facing, board.step());
    if (!board.contains(next)) break;
    left = left - context.public_rules.leg(std::exchange(here, next), next, mobility).cost;
    if (left < Movement{}) break;
    *path.Add() = place_of(board, next);
  }
  while (path.size() > 1 && check_order(context, order)) path.RemoveLast();
}

v1::StandingOrders& standing_orders_in(v1::Order& order, const KnownUnit& unit) {
  order.mutable_set_standing_orders()->add_units(unit.id());
  return *order.mutable_set_standing_orders()->mutable_orders() = unit.standing_orders();
}

void draft_for_unit(v1::Order& order, const Options& options, const KnownUnit& unit) {
  const SeatContext& context = options.context;
  const auto set_fire = [&](v1::FireDiscipline fire) {
    standing_orders_in(order, unit).set_fire(fire);
  };
  switch (options.verb.kind) {
    case move:
    case face: order.mutable_move()->add_units(unit.id()); break;
    case advance:
      order.mutable_move()->add_units(unit.id());
      go_ahead(order, context, unit);
      break;
    case march:
    case stop_marching: order.mutable_march()->add_units(unit.id()); break;
    case end_movement: order.mutable_end_movement()->add_units(unit.id()); break;
    case dig_in: order.mutable_dig_in()->add_units(unit.id()); break;
    case attack:
    case prepared_attack:
      *order.mutable_declare_attack()->mutable_stack() = unit.at().message();
      order.mutable_declare_attack()->set_prepared(options.verb.kind == prepared_attack);
      break;
    case fire: order.mutable_fire()->add_units(unit.id()); break;
    case barrage: order.mutable_barrage()->add_units(unit.id()); break;
    case deploy: order.mutable_deploy()->add_units(unit.id()); break;
    case choose_top: order.mutable_choose_top()->set_unit(unit.id()); break;
    case withdraw:
      order.mutable_withdraw()->set_order_id(
          context.knowledge.sealed().naming(unit.id()).back()->order().id());
      break;
    case return_fire: set_fire(v1::FIRE_DISCIPLINE_UNSPECIFIED); break;
    case hold_fire: set_fire(v1::FIRE_DISCIPLINE_HOLD); break;
    case opportunity_fire: set_fire(v1::FIRE_DISCIPLINE_OPPORTUNITY); break;
    case halt_on_contact:
      standing_orders_in(order, unit)
          .set_halt_on_contact(!unit.standing_orders().halt_on_contact());
      break;
    case retreat_to: standing_orders_in(order, unit); break;
    case act: order.mutable_act()->add_units(unit.id()); break;
    default: break;
  }
}

}  // namespace

std::optional<v1::Order> draft_for(const Options& options) {
  if (!is_worth_checking(options)) return std::nullopt;
  const SeatContext& context = options.context;
  v1::Order order;
  switch (options.verb.kind) {
    case end_phase: return context.finishing_order();
    case wait: order.mutable_wait()->set_until(context.knowledge.turn().number() + 1); break;
    case assault: order.mutable_assault(); break;
    case letter:
      order.mutable_letter()->set_to(friends_of(context)[options.verb.index]);
      order.mutable_letter()->set_enclose_map(true);
      break;
    case act: order.mutable_act()->set_action(options.action().name); break;
    default: break;
  }
  if (options.unit != nullptr) draft_for_unit(order, options, *options.unit);
  return order;
}

void aim_at(v1::Order& order, const Options& options, Spot spot) {
  const Board& board = options.context.board();
  const auto go_there = [&](google::protobuf::RepeatedPtrField<v1::Place>& path) {
    path.Clear();
    *path.Add() = place_of(board, spot);
  };
  switch (options.verb.kind) {
    case move: go_there(*order.mutable_move()->mutable_path()); break;
    case march: go_there(*order.mutable_march()->mutable_path()); break;
    case face:
      order.mutable_move()->set_facing(units_in(
          to_nearest_degree(board.bearing(options.context.spot_of(options.unit->at()), spot))));
      break;
    case assault: *order.mutable_assault()->mutable_target() = place_of(board, spot); break;
    case attack:
    case prepared_attack:
      *order.mutable_declare_attack()->mutable_target() = place_of(board, spot);
      break;
    case fire: *order.mutable_fire()->mutable_target() = place_of(board, spot); break;
    case barrage: *order.mutable_barrage()->mutable_target() = place_of(board, spot); break;
    case deploy: *order.mutable_deploy()->mutable_at() = place_of(board, spot); break;
    case act: *order.mutable_act()->mutable_target() = place_of(board, spot); break;
    case retreat_to:
      *order.mutable_set_standing_orders()->mutable_orders()->mutable_retreat_to() =
          place_of(board, spot);
      break;
    default: break;
  }
}

}  // namespace vedette::tensors
