#include "rules/seat/forecast/forecast.hpp"

#include "rules/scenario/public/stride_effects.hpp"
#include "rules/seat/forecast/odds.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

using Units = std::vector<const KnownUnit*>;

class Forecaster {
 public:
  Forecaster(const SeatContext& context, const ForecastRules& rules)
      : context_(context),
        rules_(rules),
        book_(context.public_rules.book),
        conditions_(conditions_in(context.knowledge.turn().conditions())) {}

  v1::Forecast of(const v1::Order& order) && {
    if (order.has_move()) add_move(order.move());
    if (order.has_act()) add_act(order.act());
    if (order.has_fire()) add_shot(Activity::fire, order.fire().units(), order.fire().target());
    if (order.has_barrage())
      add_shot(Activity::barrage, order.barrage().units(), order.barrage().target());
    if (order.has_assault()) add_assault(declared_on(order.assault().target()));
    if (order.has_declare_attack()) {
      PlannedAttack attack = declared_on(order.declare_attack().target());
      join(attack, context_, order.declare_attack());
      add_assault(attack);
    }
    return std::move(forecast_);
  }

 private:
  Units units_named(const Strings& ids) const {
    Units units;
    for (const std::string& id : ids) units.push_back(context_.knowledge.unit(id));
    return units;
  }

  MoverFacts facts_of(const KnownUnit& unit) const {
    return {context_.public_rules, conditions_, rules_.sight.side_traits,
            Movement::from_points(unit.movement())};
  }

  void add_markers(const KnownUnit& unit, MarkerSet then) {
    const MarkerSet now = context_.counter_of(unit).markers & book_.own_markers();
    then = then & book_.own_markers();
    if (now == then) return;
    v1::MarkerForecast& added = *forecast_.add_markers();
    added.set_unit(unit.id());
    assign(*added.mutable_lost(), book_.markers.names_in(now - then));
    assign(*added.mutable_gained(), book_.markers.names_in(then - now));
  }

  void add_gain(const KnownUnit& unit, MarkerSet gained) {
    const MarkerSet now = context_.counter_of(unit).markers;
    add_markers(unit, book_.after_gaining(now | gained, now));
  }

  MarkerSet marks_of_firing(const KnownUnit& unit) const {
    const Situation situation = facts_of(unit).situation_of(context_.counter_of(unit));
    return rules_.combat.firing_places | MarkerSet{Marker::fired} |
           book_.marks<effect::MarksOnFire>(situation);
  }

  void add_move(const v1::Move& move) {
    if (book_.own_markers().empty()) return;
    const PublicRules& public_rules = context_.public_rules;
    const Units units = units_named(move.units());
    std::vector<Spot> path;
    for (const v1::Place& place : move.path()) path.push_back(context_.spot_of(place));
    const double smallest_base = std::ranges::min(units, {}, &KnownUnit::base)->base();
    const std::vector<Stride> strides = strides_along(
        public_rules.board, public_rules.movement_costs, context_.spot_of(units.front()->at()),
        path, context_.mobility_of(move.units(), move.off_road()),
        public_rules.stride_for(public_rules.usual_figure.base),
        public_rules.stride_for(length_of(smallest_base)));
    for (const KnownUnit* unit : units) {
      Counter counter = context_.counter_of(*unit);
      for (const Stride& stride : strides) {
        const MarkerSet before = counter.markers;
        pay_for_stride(facts_of(*unit), stride, counter);
        counter.markers = book_.after_gaining(counter.markers, before);
        counter.at = stride.to;
      }
      const MarkerSet at_rest =
          (counter.markers - MarkerSet{Marker::moving}) | MarkerSet{Marker::moved};
      add_markers(*unit, book_.after_gaining(at_rest, counter.markers));
    }
  }

  void add_act(const v1::Act& act) {
    const Action& action = *book_.find_action(act.action());
    for (const KnownUnit* unit : units_named(act.units())) {
      MarkerSet gained = action.spends == Cost::fire ? marks_of_firing(*unit) : MarkerSet();
      gained.add(action.used);
      if (action.does == ActionKind::mark) gained.add(action.marks);
      add_gain(*unit, gained);
    }
  }

  void add_shot(Activity activity, const Strings& ids, const v1::Place& target) {
    const PlannedAttack attack{activity, units_named(ids), target, false};
    for (const KnownUnit* unit : attack.units) add_gain(*unit, marks_of_firing(*unit));
    add_odds(context_, rules_, attack, forecast_);
  }

  static void join(PlannedAttack& attack, const SeatContext& commander,
                   const v1::DeclareAttack& declared) {
    for (const KnownUnit* unit : commander.attackers_at(declared.stack()))
      attack.units.push_back(unit);
    attack.is_prepared = attack.is_prepared && declared.prepared();
  }

  /// With those that are sealed, and so not marked yet.
  PlannedAttack declared_on(const v1::Place& target) const {
    const Knowledge& knowledge = context_.knowledge;
    PlannedAttack attack{Activity::assault, {}, target, true};
    for (const KnownUnit* unit : knowledge.attackers()) {
      if (!same_place(unit->target(), target) || has_marker(*unit, {Marker::engaged})) continue;
      attack.units.push_back(unit);
      attack.is_prepared = attack.is_prepared && has_marker(*unit, {Marker::prepared_assault});
    }
    for (const v1::SealedOrder& sealed : knowledge.sealed().all()) {
      const v1::DeclareAttack& declared = sealed.order().declare_attack();
      if (!declared.has_target() || !same_place(declared.target(), target)) continue;
      const Seat& commander = *context_.public_rules.find_seat(sealed.seat());
      join(attack, {context_.public_rules, knowledge, commander}, declared);
    }
    return attack;
  }

  void add_assault(const PlannedAttack& attack) {
    for (const KnownUnit* unit : attack.units) add_gain(*unit, {Marker::fought});
    add_odds(context_, rules_, attack, forecast_);
  }

  const SeatContext& context_;
  const ForecastRules& rules_;
  const Rulebook& book_;
  Conditions conditions_;
  v1::Forecast forecast_;
};

}  // namespace

v1::Forecast forecast_of(const SeatContext& context, const ForecastRules& rules,
                         const v1::Order& order) {
  return Forecaster(context, rules).of(order);
}

}  // namespace vedette
