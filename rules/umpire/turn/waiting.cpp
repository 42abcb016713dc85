#include "rules/umpire/turn/waiting.hpp"

#include "rules/seat/checks/play_check.hpp"
#include "rules/umpire/turn/sequence.hpp"

namespace vedette {
namespace {

/// The first seat that has yet to end this phase, if all such seats wait.
std::optional<SeatIndex> next_to_pass(const ResolutionContext& context) {
  std::optional<SeatIndex> first;
  for (SeatIndex seat = 0; seat < context.scenario().seat_count(); ++seat) {
    const SeatContext each = context.seat_context(seat);
    if (!each.plays_this_phase() || each.knowledge.is_ready(each.seat.name)) continue;
    if (each.is_awaited()) return std::nullopt;
    if (!first) first = seat;
  }
  return first;
}

}  // namespace

void wait_for_news(const SenderContext& context, const v1::Wait& order) {
  // A seat that already waits may not have been told that its turn has come.
  if (order.stop() || (order.until() > 0 && order.until() <= context.truth().moment().turn)) {
    context.outbox.end_wait(context.seat);
    return;
  }
  v1::Event event;
  v1::Waiting& waiting = *event.mutable_waiting_changed();
  waiting.set_seat(context.sender().name);
  waiting.set_until(order.until() > 0 ? order.until()
                                      : context.truth().moment().turn + longest_wait);
  context.outbox.to_seat_and_referee(context.seat, event);
}

void run_on(const ResolutionContext& context) {
  const Knowledge& facts = context.facts();
  while (!facts.waiting().empty() && !facts.result() && !facts.turn().paused()) {
    // This also wakes the seats that have had news.
    context.disclosure.post();
    const std::optional<SeatIndex> seat = next_to_pass(context);
    if (!seat) return;
    if (context.seat_context(*seat).mandatory_attacks().empty()) {
      end_phase_for(context, *seat);
    } else {
      context.outbox.end_wait(*seat);
    }
  }
}

}  // namespace vedette
