#include "rules/umpire/turn/sequence.hpp"

#include "rules/umpire/combat/combat.hpp"
#include "rules/umpire/movement/courses.hpp"
#include "rules/umpire/movement/movement.hpp"
#include "rules/umpire/recon/patrols.hpp"
#include "rules/umpire/recon/scouting.hpp"
#include "rules/umpire/turn/turn.hpp"
#include "rules/umpire/turn/unit_orders.hpp"

namespace vedette {
namespace {

void mark_ready(const Umpire& umpire, SeatIndex seat) {
  v1::Event event;
  event.set_seat_ready(umpire.scenario().seat(seat).name);
  umpire.mail.to_side_and_referee(umpire.side_of(seat), event);
}

void declare_mandatory_attacks(const Umpire& umpire, SeatIndex seat) {
  for (const v1::DeclareAttack& attack : umpire.command(seat).mandatory_attacks()) {
    v1::Order order;
    // Longer than any id that a client may pick.
    order.set_id("mandatory combat, declared by the umpire for the stack that is placed at " +
                 label_of(attack.stack()));
    *order.mutable_declare_attack() = attack;
    act_or_seal(umpire, seat, order);
  }
}

/// Whether the phase can go on to its next stage. Where it might have to wait, each stage gets
/// updates of its own whether it waits or not: the wait could be for something hidden.
bool passes_stage(const Umpire& umpire) {
  const Theatre& theatre = umpire.scenario().theatre;
  if (theatre.seals_orders() || theatre.referee_combat || umpire.truth().moment().turn == 0) {
    umpire.disclosure.post();
  }
  return umpire.facts().desk().pending().empty();
}

bool passes_review(const Umpire& umpire) {
  if (!umpire.scenario().theatre.review) return true;
  if (umpire.facts().desk().review() == v1::REVIEW_RELEASED) return true;
  umpire.edit_desk([](v1::Desk& desk) { desk.set_review(v1::REVIEW_WAITING); });
  return false;
}

void close_phase(const Umpire& umpire) {
  const Truth& truth = umpire.truth();
  if (truth.moment().turn == 0) return;
  const std::vector<Phase>& phases = umpire.scenario().theatre.phases;
  const Phase& phase = phases[truth.moment().phase];
  std::vector<UnitIndex> units = units_in_play(truth, truth.moment());
  if (phase.activities.has(Activity::move)) {
    make_moves(umpire, held_courses(umpire, units));
    send_out_patrols(umpire, units);
    std::erase_if(units, [&](UnitIndex unit) { return !truth.counter(unit).on_board; });
    // This is when reconnaissance that was still free to move gets its look (8.6).
    umpire.edit(units, [](Counter& counter, UnitIndex) {
      if (counter.markers.has(Marker::moved)) counter.movement_left = {};
    });
    sweep(umpire);
  }
  if (phase.activities.has(Activity::assault) || &phase == &phases.back()) {
    fight(umpire, declared_assaults(truth, units));
  }
}

}  // namespace

void end_phase_for(const Umpire& umpire, SeatIndex seat) {
  mark_ready(umpire, seat);
  carry_on(umpire);
}

void end_phase_for_everyone(const Umpire& umpire) {
  for (SeatIndex seat = 0; seat < umpire.scenario().seat_count(); ++seat) {
    const Command command = umpire.command(seat);
    if (!command.plays_this_phase() || command.knowledge.is_ready(command.seat.name)) continue;
    declare_mandatory_attacks(umpire, seat);
    mark_ready(umpire, seat);
  }
  carry_on(umpire);
}

void carry_on(const Umpire& umpire) {
  if (!has_everyone_finished(umpire.scenario(), umpire.facts())) return;
  if (!passes_stage(umpire) || !passes_review(umpire)) return;
  for (const auto stage : {carry_out_all_but_moves, carry_out_moves, close_phase}) {
    stage(umpire);
    if (!passes_stage(umpire)) return;
  }
  umpire.edit_desk([](v1::Desk& desk) {
    desk.clear_review();
    desk.clear_pinned_places();
    desk.clear_pinned_strengths();
  });
  umpire.disclosure.end_distant_touches();
  // Every seat hears of a new phase anyway, so a correction made now betrays no hidden order.
  if (std::exchange(umpire.contacts_may_be_stale, false)) umpire.disclosure.review_everything();
  begin_next_phase(umpire);
}

void set_paused(const Umpire& umpire, bool paused) {
  v1::Event event;
  v1::Turn& turn = *event.mutable_turn_changed() = umpire.facts().turn();
  if (turn.paused() == paused) return;
  turn.set_paused(paused);
  if (umpire.scenario().clock_seconds > 0) {
    const std::int64_t left_ms = paused ? turn.deadline_ms() - umpire.now_ms : turn.time_left_ms();
    turn.set_time_left_ms(paused ? std::max<std::int64_t>(left_ms, 0) : 0);
    turn.set_deadline_ms(paused ? 0 : umpire.now_ms + left_ms);
  }
  umpire.mail.to_everyone(event);
}

bool has_everyone_finished(const Scenario& scenario, const Knowledge& referee) {
  return std::ranges::all_of(scenario.theatre.seats, [&](const Seat& seat) {
    return !Command{scenario.theatre, referee, seat}.plays_this_phase() ||
           referee.is_ready(seat.name);
  });
}

}  // namespace vedette
