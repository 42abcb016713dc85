#include "rules/umpire/referee/corrections.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "rules/umpire/resolution.hpp"
#include "rules/umpire/state/own_view.hpp"

namespace vedette {
namespace {

void leave_the_game(Counter& counter, UnitIndex /*unit*/) {
  counter.on_board = false;
  counter.arrives = 0;
}

/// Treats 0 as "use the default", since the wire cannot tell 0 from an omitted field.
void fill_in_defaults(const RuleSet& rules, v1::Unit& unit) {
  const UnitDefaults& usual = rules.unit;
  const TraitSet traits = rules.traits.set_of(unit.traits());
  if (unit.type().empty()) unit.set_type(rules.type_for(traits));
  if (unit.strength() == 0) unit.set_strength(usual.strength);
  if (unit.movement() == 0) unit.set_movement(usual.movement.points());
  if (unit.fire_range() == 0) unit.set_fire_range(units_in(usual.fire_range.range_for(traits)));
  if (unit.barrage_range() == 0) {
    unit.set_barrage_range(units_in(usual.barrage_range.range_for(traits)));
  }
  if (unit.base() == 0) unit.set_base(units_in(usual.figure.base));
  if (unit.height() == 0) unit.set_height(units_in(usual.figure.height));
  if (unit.awareness() == 0) unit.set_awareness(units_in(usual.figure.awareness));
}

void overwrite(const v1::EditUnit& edit, v1::Unit& unit) {
  if (edit.has_at()) *unit.mutable_at() = edit.at();
  if (edit.has_name()) unit.set_name(edit.name());
  if (edit.has_type()) unit.set_type(edit.type());
  if (edit.has_formation()) unit.set_formation(edit.formation());
  if (edit.has_strength()) unit.set_strength(edit.strength());
  if (edit.has_movement()) unit.set_movement(edit.movement());
  if (edit.has_movement_left()) unit.set_movement_left(edit.movement_left());
  if (edit.has_traits()) *unit.mutable_traits() = edit.traits().names();
  if (edit.has_markers()) *unit.mutable_markers() = edit.markers().names();
  if (edit.has_dummy()) unit.set_dummy(edit.dummy());
  if (edit.has_fire_range()) unit.set_fire_range(edit.fire_range());
  if (edit.has_barrage_range()) unit.set_barrage_range(edit.barrage_range());
  if (edit.has_base()) unit.set_base(edit.base());
  if (edit.has_height()) unit.set_height(edit.height());
  if (edit.has_facing()) unit.set_facing(edit.facing());
  if (edit.has_awareness()) unit.set_awareness(edit.awareness());
  if (unit.dummy()) unit.clear_strength();
}

bool can_reach(const Truth& truth, const Counter& attacker, Spot target) {
  const std::vector<UnitIndex> there = truth.sight().units_at(target);
  return truth.board().are_adjacent(attacker.stand(),
                                    there.empty() ? Stand{target} : truth.stand_of(there));
}

void correct(const ResolutionContext& context, const v1::Order& order) {
  resolve_correction(context, order);
  context.tidy_desk();
}

}  // namespace

void destroy_units(const ResolutionContext& context, const v1::Destroy& order) {
  context.edit(context.units_named(order.units()), leave_the_game);
}

void remove_units(const ResolutionContext& context, const v1::Remove& order) {
  context.disclosure.rearrange(context.altered(context.units_named(order.units()), leave_the_game));
}

void add_unit(const ResolutionContext& context, const v1::AddUnit& order) {
  v1::Unit unit = order.unit();
  unit.clear_target();
  unit.clear_top_rank();
  unit.clear_zone();
  unit.clear_standing_orders();
  unit.clear_attempts();
  unit.clear_stirred();
  unit.clear_patrol();
  unit.clear_waypoint();
  fill_in_defaults(context.scenario().rules, unit);
  unit.set_movement_left(unit.movement());
  if (unit.dummy()) unit.clear_strength();
  context.disclosure.put(std::nullopt, card_in(context.truth().board(), unit),
                         counter_in(context.scenario(), unit));
}

void edit_unit(const ResolutionContext& context, const v1::EditUnit& edit) {
  const UnitIndex index = context.truth().find_unit(edit.id()).value();
  v1::Unit unit = own_unit(context.truth(), index);
  overwrite(edit, unit);
  Counter counter = counter_in(context.scenario(), unit);
  const bool is_displaced = counter.at != context.truth().counter(index).at;
  const bool can_attack = counter.target &&
                          (!is_displaced || can_reach(context.truth(), counter, *counter.target)) &&
                          counter.markers.any_of(attack_markers) && !counter.dummy;
  if (counter.target && !can_attack) {
    counter.target.reset();
    counter.markers = counter.markers - attack_markers;
  }
  if (is_displaced && !edit.has_markers()) {
    const MarkerSet moving = counter.markers | MarkerSet{Marker::moving};
    counter.markers =
        (counter.markers & context.scenario().book().after_gaining(moving, counter.markers)) -
        left_behind;
  }
  context.disclosure.put(index, card_in(context.truth().board(), unit), counter);
}

void rule_on_sight(const ResolutionContext& context, const v1::RuleOnSight& order) {
  context.edit_desk([&](v1::Desk& desk) {
    erase_from(*desk.mutable_rulings(), [&](const v1::RuleOnSight& each) {
      return each.unit() == order.unit() && each.side() == order.side();
    });
    if (order.ruling() != v1::SIGHT_RULING_UNSPECIFIED) *desk.add_rulings() = order;
  });
  context.disclosure.rule(context.scenario().find_side(order.side()).value(),
                          context.truth().find_unit(order.unit()).value(),
                          static_cast<Ruling>(order.ruling()));
}

void set_conditions(const ResolutionContext& context, const v1::SetConditions& order) {
  context.disclosure.set_conditions(
      overlaid(context.truth().conditions(), conditions_in(order.conditions())));
}

void correct_or_hold(const ResolutionContext& context, const v1::Order& order) {
  if (context.facts().desk().review() == v1::REVIEW_WAITING) {
    context.edit_desk([&](v1::Desk& desk) { *desk.add_corrections() = order; });
  } else {
    correct(context, order);
  }
}

void make_corrections(const ResolutionContext& context) {
  auto corrections = context.facts().desk().corrections();
  context.edit_desk([](v1::Desk& desk) { desk.clear_corrections(); });
  for (v1::Order& order : corrections) {
    order.clear_assumed_sequence();
    // Recheck it, since it may depend on an earlier correction that was withdrawn.
    if (check_order(context.seat_context(referee_seat(context.scenario())), order)) continue;
    correct(context, order);
    context.edit_desk([&, &edit = order.edit_unit()](v1::Desk& desk) {
      if (edit.has_at()) desk.add_pinned_places(edit.id());
      if (edit.has_strength()) desk.add_pinned_strengths(edit.id());
    });
  }
}

}  // namespace vedette
