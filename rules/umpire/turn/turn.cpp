#include "rules/umpire/turn/turn.hpp"

#include <fmt/core.h>

#include "rules/umpire/post/couriers.hpp"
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

/// Three rounds of 0.333 make a turn.
constexpr Length rounding_of_shares = 10;

Moment after(const Scenario& scenario, const Moment& now) {
  if (now.turn == 0) return start_of_turn(scenario, 1);
  if (now.phase + 1 < scenario.public_rules.phases.size())
    return {now.turn, now.side, now.phase + 1, now.share, now.elapsed};
  if (now.side < scenario.sides.size() - 1)
    return {now.turn, now.side + 1, 0, now.share, now.elapsed};
  const Length played = now.elapsed + now.share;
  const bool ends_the_turn = played >= whole_length - rounding_of_shares;
  Moment next = start_of_turn(scenario, now.turn + (ends_the_turn ? 1 : 0));
  next.elapsed = ends_the_turn ? std::max<Length>(played - whole_length, 0) : played;
  return next;
}

bool has_resigned(const ResolutionContext& context, Moment moment) {
  return moment.side != Moment::every_side &&
         context.facts().has_resigned(context.scenario().sides[moment.side].id);
}

/// For a game whose sides play in turn.
Moment before(const Scenario& scenario, const Moment& now) {
  const auto last_phase = static_cast<std::uint32_t>(scenario.public_rules.phases.size() - 1);
  if (now.phase > 0) return {now.turn, now.side, now.phase - 1, now.share, now.elapsed};
  if (now.side > 0) return {now.turn, now.side - 1, last_phase, now.share, now.elapsed};
  return {now.turn - 1, static_cast<SideIndex>(scenario.sides.size() - 1), last_phase};
}

void stop_all_showing(const ResolutionContext& context) {
  if (context.scenario().public_rules.free_play)
    context.stop_showing(units_in_play(context.truth(), {0, Moment::every_side}));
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
    // In turn, every other side has now played. At once, see `lift_answered_marks`.
    if (!context.scenario().public_rules.at_once)
      counter.markers = context.book().after_expiry(counter.markers, Expiry::answered);
    counter.attempts = 0;
    if (dug.contains(counter.at)) counter.markers.add(Marker::fieldwork);
  });
}

/// Where sides fire at once, a mark that waits for an answer goes at the end of the next phase of
/// fire. If that is in the turn of the shot, `fired` stands in for the mark, which goes as it
/// begins.
void lift_answered_marks(const ResolutionContext& context, bool of_those_that_fired) {
  const PublicRules& public_rules = context.scenario().public_rules;
  if (!public_rules.at_once || !context.book().has_lifetime(Expiry::answered)) return;
  const auto allows_fire = [](const Phase& phase) { return phase.activities.has(Activity::fire); };
  const Moment now = context.truth().moment();
  if (!allows_fire(public_rules.phases[now.phase]) &&
      std::ranges::any_of(public_rules.phases, allows_fire))
    return;
  context.edit(units_in_play(context.truth(), now), [&](Counter& counter, UnitIndex) {
    if (counter.markers.has(Marker::fired) == of_those_that_fired)
      counter.markers = context.book().after_expiry(counter.markers, Expiry::answered);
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

void begin_phase(const ResolutionContext& context, Moment moment, bool begins_a_round) {
  const Truth& truth = context.truth();
  if (moment.phase == 0) begin_turn(context, moment);
  // Time passes only on the first arrival at a turn.
  const bool has_time_passed = moment.turn != truth.moment().turn &&
                               moment.turn > std::max(context.facts().desk().latest_turn(), 1U);
  Conditions conditions =
      has_time_passed ? conditions_for(context, moment.turn) : truth.conditions();
  if (begins_a_round) moment.share = context.book().turn_share(truth.board(), conditions);
  context.disclosure.begin_phase(moment, std::move(conditions), context.now_ms);
  lift_answered_marks(context, true);
  if (moment.phase == 0) bring_on_reinforcements(context);
  if (has_time_passed) ride_couriers(context);
  if (begins_a_round) hold_scouting_contest(context);
  if (!context.scenario().public_rules.phases[moment.phase].activities.has(Activity::move)) return;
  context.edit(units_in_play(truth, moment), [&](Counter& counter, UnitIndex unit) {
    if (!counter.markers.any_of(attack_markers)) counter.movement_left = truth.allowance_of(unit);
  });
}

}  // namespace

void begin_next_phase(const ResolutionContext& context) {
  const Moment now = context.truth().moment();
  Moment next = after(context.scenario(), now);
  bool begins_a_round = next.begins_a_round();
  while (has_resigned(context, next)) {
    next = after(context.scenario(), next);
    begins_a_round = begins_a_round || next.begins_a_round();
  }
  stop_all_showing(context);
  if (now.turn > 0) {
    lift_answered_marks(context, false);
    if (next.phase == 0) end_turn(context);
    if (begins_a_round) expire_markers(context, {0, Moment::every_side}, Expiry::end_of_turn);
  }
  const std::vector<SideIndex> broken =
      begins_a_round ? broken_sides(context) : std::vector<SideIndex>();
  if (!broken.empty()) {
    end_game(context, v1::ENDING_BROKEN, broken);
  } else if (next.turn > context.scenario().public_rules.turns) {
    end_game(context, v1::ENDING_TURN_LIMIT, {});
  } else {
    begin_phase(context, next, begins_a_round);
  }
}

void go_back_a_phase(const ResolutionContext& context) {
  Moment earlier = before(context.scenario(), context.truth().moment());
  while (has_resigned(context, earlier)) earlier = before(context.scenario(), earlier);
  stop_all_showing(context);
  context.edit_desk([&](v1::Desk& desk) {
    desk.set_latest_turn(std::max(desk.latest_turn(), context.truth().moment().turn));
    desk.clear_suspended_rulings();
  });
  context.disclosure.begin_phase(earlier, context.truth().conditions(), context.now_ms);
}

void expire_markers(const ResolutionContext& context, Moment moment, Expiry expiry) {
  if (!context.book().has_lifetime(expiry)) return;
  context.edit(units_in_play(context.truth(), moment), [&](Counter& counter, UnitIndex) {
    counter.markers = context.book().after_expiry(counter.markers, expiry);
  });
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
  units.reserve(truth.unit_count());
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    const Counter& counter = truth.counter(unit);
    if (counter.on_board && moment.is_played_by(counter.side)) units.push_back(unit);
  }
  return units;
}

}  // namespace vedette
