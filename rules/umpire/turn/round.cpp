#include "rules/umpire/turn/round.hpp"

#include "rules/umpire/combat/fire_rules.hpp"
#include "rules/umpire/movement/long_marches.hpp"
#include "rules/umpire/movement/movement.hpp"

namespace vedette {
namespace {

Counter& stand_still(const SenderContext& context, UnitIndex unit) {
  context.round->changes.push_back({unit, context.truth().counter(unit)});
  Counter& counter = context.round->changes.back().counter;
  counter.movement_left = {};
  return counter;
}

Attack& aim(const SenderContext& context, v1::CombatKind kind, const Strings& units,
            const v1::Place& target) {
  return context.round->attacks.emplace_back(
      Attack{kind, context.units_named(units), context.spot_of(target), {}});
}

}  // namespace

void plan_move(const SenderContext& context, const v1::Move& order) {
  if (context.facts().has_marchers() && !is_leg_of_a_march(context.order_id))
    end_marches(context, context.units_named(order.units()), v1::MARCH_END_ORDERED);
  context.round->moves.push_back(order);
}

void plan_end_movement(const SenderContext& context, const v1::EndMovement& order) {
  for (const UnitIndex unit : context.units_named(order.units())) stand_still(context, unit);
}

void plan_dig_in(const SenderContext& context, const v1::DigIn& order) {
  for (const UnitIndex unit : context.units_named(order.units())) {
    stand_still(context, unit).markers.add(Marker::digging);
  }
}

void plan_act(const SenderContext& context, const v1::Act& order) {
  context.round->acts.push_back(act_in(context, context.seat, order));
}

void plan_declare_attack(const SenderContext& context, const v1::DeclareAttack& order) {
  for (const KnownUnit* unit : context.seat_context(context.seat).attackers_at(order.stack())) {
    Counter& counter = stand_still(
        context,
        context.truth().find_unit(context.truth().true_id(context.seat, unit->id())).value());
    counter.markers.add(order.prepared() ? Marker::prepared_assault : Marker::attack);
    counter.target = context.spot_of(order.target());
  }
}

void plan_fire(const SenderContext& context, const v1::Fire& order) {
  find_true_range(context.truth(),
                  aim(context, v1::COMBAT_KIND_FIRE, order.units(), order.target()));
}

void plan_barrage(const SenderContext& context, const v1::Barrage& order) {
  aim(context, v1::COMBAT_KIND_BARRAGE, order.units(), order.target());
}

void play_round(const ResolutionContext& context, Round round) {
  if (!round.changes.empty()) {
    std::vector<UnitIndex> staying;
    staying.reserve(round.changes.size());
    for (const Change& each : round.changes) staying.push_back(each.unit);
    end_marches(context, std::move(staying), v1::MARCH_END_ORDERED);
    context.disclosure.change(round.changes);
  }
  fight(context, std::move(round.attacks));
  carry_out_acts(context, std::move(round.acts));
  make_moves(context, round.moves);
}

}  // namespace vedette
