#include "rules/umpire/turn/sequence.hpp"

#include "rules/umpire/combat/combat.hpp"
#include "rules/umpire/movement/courses.hpp"
#include "rules/umpire/movement/long_marches.hpp"
#include "rules/umpire/movement/movement.hpp"
#include "rules/umpire/recon/patrols.hpp"
#include "rules/umpire/recon/scouting.hpp"
#include "rules/umpire/turn/sealed_orders.hpp"
#include "rules/umpire/turn/turn.hpp"

namespace vedette {
namespace {

void declare_mandatory_attacks(const ResolutionContext& context, SeatIndex seat) {
  for (const v1::DeclareAttack& attack : context.seat_context(seat).mandatory_attacks()) {
    v1::Order order;
    // Longer than any id that a client may pick, so it cannot clash with one.
    order.set_id("mandatory combat, declared by the umpire for the stack that is placed at " +
                 label_of(attack.stack()));
    *order.mutable_declare_attack() = attack;
    act_or_seal(context, seat, order);
  }
}

void finish_phase(const ResolutionContext& context, SeatIndex seat) {
  // A march may end beside an enemy that must be attacked.
  if (carry_on_marches(context, seat)) declare_mandatory_attacks(context, seat);
  v1::Event event;
  event.set_seat_ready(context.scenario().seat(seat).name);
  context.outbox.to_command_and_referee(seat, event);
}

/// Whether the phase can go on to its next stage. In games where a stage might wait, each stage
/// gets its own updates whether or not it waits, since the wait could be for something hidden.
bool passes_stage(const ResolutionContext& context) {
  const PublicRules& public_rules = context.scenario().public_rules;
  if (public_rules.seals_orders() || public_rules.referee_combat || public_rules.couriers ||
      context.truth().moment().turn == 0) {
    context.disclosure.post();
  }
  return context.facts().desk().pending().empty();
}

bool passes_review(const ResolutionContext& context) {
  if (!context.scenario().public_rules.review) return true;
  if (context.facts().desk().review() == v1::REVIEW_RELEASED) return true;
  context.edit_desk([](v1::Desk& desk) { desk.set_review(v1::REVIEW_WAITING); });
  return false;
}

void clear_desk_of_phase(const ResolutionContext& context) {
  // Editing copies the desk, whose memories may be many.
  const v1::Desk& now = context.facts().desk();
  if (now.review() == v1::REVIEW_UNSPECIFIED && now.pinned_places().empty() &&
      now.pinned_strengths().empty() && now.suspended_rulings().empty())
    return;
  context.edit_desk([](v1::Desk& desk) {
    desk.clear_review();
    desk.clear_pinned_places();
    desk.clear_pinned_strengths();
    desk.clear_suspended_rulings();
  });
}

void close_phase(const ResolutionContext& context) {
  const Truth& truth = context.truth();
  if (truth.moment().turn == 0) return;
  const std::vector<Phase>& phases = context.scenario().public_rules.phases;
  const Phase& phase = phases[truth.moment().phase];
  std::vector<UnitIndex> units = units_in_play(truth, truth.moment());
  if (phase.activities.has(Activity::move)) {
    make_moves(context, held_courses(context, units));
    send_out_patrols(context, units);
    std::erase_if(units, [&](UnitIndex unit) { return !truth.counter(unit).on_board; });
    // Zeroing movement lets reconnaissance units that could still have moved examine now (8.6).
    context.edit(units, [](Counter& counter, UnitIndex) {
      if (counter.markers.has(Marker::moved)) counter.movement_left = {};
    });
    expire_markers(context, truth.moment(), Expiry::end_of_movement);
    sweep(context);
  }
  review_marches(context);
  if (phase.activities.has(Activity::assault) || &phase == &phases.back()) {
    fight(context, declared_assaults(truth, units));
  }
}

}  // namespace

void end_phase_for(const ResolutionContext& context, SeatIndex seat) {
  finish_phase(context, seat);
  advance_phase_end(context);
}

void end_phase_for_everyone(const ResolutionContext& context) {
  for (SeatIndex seat = 0; seat < context.scenario().seat_count(); ++seat) {
    const SeatContext seat_context = context.seat_context(seat);
    if (!seat_context.plays_this_phase() || seat_context.knowledge.is_ready(seat_context.seat.name))
      continue;
    declare_mandatory_attacks(context, seat);
    finish_phase(context, seat);
  }
  advance_phase_end(context);
}

void advance_phase_end(const ResolutionContext& context) {
  if (!has_everyone_finished(context.scenario(), context.facts())) return;
  if (!passes_stage(context) || !passes_review(context)) return;
  for (const auto stage : {carry_out_all_but_moves, carry_out_moves, close_phase}) {
    stage(context);
    if (!passes_stage(context)) return;
  }
  clear_desk_of_phase(context);
  context.disclosure.end_distant_touches();
  // Every seat is told of a new phase anyway, so refreshing contacts now reveals no hidden order.
  if (std::exchange(context.contacts_may_be_stale, false)) context.disclosure.review_everything();
  begin_next_phase(context);
}

void set_paused(const ResolutionContext& context, bool paused) {
  v1::Event event;
  v1::Turn& turn = *event.mutable_turn_changed() = context.facts().turn();
  if (turn.paused() == paused) return;
  turn.set_paused(paused);
  if (context.scenario().clock_seconds > 0) {
    const std::int64_t left_ms = paused ? turn.deadline_ms() - context.now_ms : turn.time_left_ms();
    turn.set_time_left_ms(paused ? std::max<std::int64_t>(left_ms, 0) : 0);
    turn.set_deadline_ms(paused ? 0 : context.now_ms + left_ms);
  }
  context.outbox.to_everyone(event);
}

bool has_everyone_finished(const Scenario& scenario, const Knowledge& referee) {
  return std::ranges::all_of(scenario.public_rules.seats, [&](const Seat& seat) {
    return !SeatContext{scenario.public_rules, referee, seat}.plays_this_phase() ||
           referee.is_ready(seat.name);
  });
}

}  // namespace vedette
