#include "rules/umpire/turn/turn.hpp"

#include <fmt/core.h>

#include "rules/umpire/recon/scouting.hpp"
#include "rules/umpire/state/dice.hpp"
#include "rules/umpire/state/opening.hpp"
#include "rules/umpire/turn/reinforcements.hpp"
#include "rules/umpire/turn/victory.hpp"

namespace vedette {
namespace {

constexpr MarkerSet lifted_when_the_turn_ends =
    attack_markers | MarkerSet{Marker::moving, Marker::retreating, Marker::road,
                               Marker::moved,  Marker::fought,     Marker::engaged};

Moment after(const Scenario& scenario, Moment moment) {
  if (moment.turn == 0) return start_of_turn(scenario, 1);
  if (moment.phase + 1 < scenario.public_rules.phases.size())
    return {moment.turn, moment.side, moment.phase + 1};
  if (moment.side < scenario.sides.size() - 1) return {moment.turn, moment.side + 1, 0};
  return start_of_turn(scenario, moment.turn + 1);
}

void end_turn(const ResolutionContext& context) {
  const Truth& truth = context.truth();
  context.edit(units_in_play(truth, truth.moment()), [&](Counter& counter, UnitIndex unit) {
    counter.markers = counter.markers - lifted_when_the_turn_ends;
    counter.target.reset();
    counter.movement_left = truth.card(unit).movement;
  });
  for (SideIndex side = 0; side < context.scenario().sides.size(); ++side) {
    if (truth.moment().is_played_by(side)) context.disclosure.end_turn_of(side);
  }
}

/// Called once every side has played its turn.
void end_whole_turn(const ResolutionContext& context) {
  const std::vector<Lifetime>& lifetimes = context.book().lifetimes;
  if (std::ranges::count(lifetimes, Expiry::end_of_turn, &Lifetime::expiry) == 0) return;
  context.edit(
      units_in_play(context.truth(), {0, Moment::every_side}), [&](Counter& counter, UnitIndex) {
        counter.markers = context.book().after_expiry(counter.markers, Expiry::end_of_turn);
      });
}

/// A battery that fired stays marked until every enemy has had a turn to answer it. Markers expire
/// before the new turn's weather applies, which could otherwise reveal the battery for an instant.
void begin_turn(const ResolutionContext& context, Moment moment) {
  const std::vector<UnitIndex> units = units_in_play(context.truth(), moment);
  std::set<Spot> dug;
  for (const UnitIndex unit : units) {
    const Counter& counter = context.truth().counter(unit);
    if (counter.markers.has(Marker::digging)) dug.insert(counter.at);
  }
  context.edit(units, [&](Counter& counter, UnitIndex) {
    counter.markers = context.book().after_expiry(counter.markers, Expiry::next_turn) -
                      MarkerSet{Marker::moved, Marker::digging, Marker::charged};
    counter.attempts = 0;
    if (dug.contains(counter.at)) counter.markers.add(Marker::fieldwork);
  });
}

/// The conditions after the `advances` rules. Each condition stops at its last value.
Conditions advanced(const ResolutionContext& context, std::uint32_t turn) {
  Conditions conditions = context.truth().conditions();
  context.book().each<effect::Advances>(
      context.truth().situation(), [&](const Rule& /*rule*/, const effect::Advances& clock) {
        const std::vector<std::string>& values =
            std::ranges::find(context.scenario().public_rules.conditions, clock.condition,
                              &ConditionKind::name)
                ->values;
        const auto now = std::ranges::find(values, value_of(conditions, clock.condition));
        if ((turn - 1) % clock.every != 0 || values.end() - now < 2) return;
        conditions = overlaid(conditions, {{clock.condition, *(now + 1)}});
      });
  return conditions;
}

/// The schedule overrides the dice, and the dice override the rules.
Conditions conditions_for(const ResolutionContext& context, std::uint32_t turn) {
  const Scenario& scenario = context.scenario();
  if (turn == context.truth().moment().turn || turn == 1) return context.truth().conditions();
  Conditions conditions = advanced(context, turn);
  for (const auto& [name, faces, is_length] : scenario.condition_dice) {
    const std::string purpose =
        fmt::format("conditions\n{}\n{}\n{}", turn, context.facts().desk().rewinds(), name);
    conditions = overlaid(
        conditions, {{name, faces[roll_for_one_of(context.dice_secret, purpose, faces.size())]}});
  }
  const auto planned = scenario.schedule.find(turn);
  return planned == scenario.schedule.end() ? conditions : overlaid(conditions, planned->second);
}

void begin_phase(const ResolutionContext& context, Moment moment) {
  const Truth& truth = context.truth();
  if (moment.phase == 0) begin_turn(context, moment);
  context.disclosure.begin_phase(moment, conditions_for(context, moment.turn), context.now_ms);
  if (moment.phase == 0) bring_on_reinforcements(context);
  if (moment == start_of_turn(context.scenario(), moment.turn)) hold_scouting_contest(context);
  if (!context.scenario().public_rules.phases[moment.phase].activities.has(Activity::move)) return;
  context.edit(units_in_play(truth, moment), [&](Counter& counter, UnitIndex unit) {
    if (!counter.markers.any_of(attack_markers)) counter.movement_left = truth.allowance_of(unit);
  });
}

}  // namespace

void begin_next_phase(const ResolutionContext& context) {
  const Moment now = context.truth().moment();
  const Moment next = after(context.scenario(), now);
  if (next.phase == 0 && now.turn > 0) end_turn(context);
  if (next.turn > now.turn && now.turn > 0) end_whole_turn(context);
  const std::vector<SideIndex> broken =
      next.turn > now.turn ? broken_sides(context) : std::vector<SideIndex>();
  if (!broken.empty()) {
    end_game(context, v1::ENDING_BROKEN, broken);
  } else if (next.turn > context.scenario().turns) {
    end_game(context, v1::ENDING_TURN_LIMIT, {});
  } else {
    begin_phase(context, next);
  }
}

void open_first_phase(const ResolutionContext& context) {
  const Truth& truth = context.truth();
  hold_scouting_contest(context);
  if (!context.book().has<effect::MovementShare>()) return;
  context.edit(units_in_play(truth, truth.moment()), [&](Counter& counter, UnitIndex unit) {
    if (counter.movement_left > Movement{}) counter.movement_left = truth.allowance_of(unit);
  });
}

std::vector<UnitIndex> units_in_play(const Truth& truth, Moment moment) {
  std::vector<UnitIndex> units;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    const Counter& counter = truth.counter(unit);
    if (counter.on_board && moment.is_played_by(counter.side)) units.push_back(unit);
  }
  return units;
}

}  // namespace vedette
