#include "rules/umpire/referee/refereeing.hpp"

#include "rules/umpire/combat/combat.hpp"
#include "rules/umpire/referee/corrections.hpp"
#include "rules/umpire/turn/sealed_orders.hpp"
#include "rules/umpire/turn/sequence.hpp"

namespace vedette {

void send_report(const ResolutionContext& context, const v1::Report& report) {
  v1::Notice notice;
  const std::optional<SeatIndex> seat = context.scenario().find_seat(report.seat());
  const std::string& side = seat ? context.scenario().seat(*seat).side : report.side();
  notice.mutable_reported()->set_side(side);
  notice.mutable_reported()->set_seat(report.seat());
  notice.mutable_reported()->set_text(report.text());
  if (report.has_at()) *notice.mutable_reported()->mutable_at() = report.at();
  const v1::Event event = context.event_of(std::move(notice));
  seat ? context.outbox.to_seat_and_referee(*seat, event)
       : context.outbox.to_side_and_referee(context.scenario().find_side(side).value(), event);
}

void enter_dice(const ResolutionContext& context, const v1::EnterDice& order) {
  context.edit_desk([&](v1::Desk& desk) {
    erase_from(*desk.mutable_entered_dice(),
               [&](const v1::EnterDice& each) { return each.unit() == order.unit(); });
    if (!order.faces().empty()) *desk.add_entered_dice() = order;
  });
}

void strike_out(const ResolutionContext& context, const v1::Withdraw& order) {
  if (const auto seat = context.scenario().find_seat(order.seat())) {
    unseal(context, *seat, order.order_id(), "struck out by the referee");
    return;
  }
  context.edit_desk([&](v1::Desk& desk) {
    erase_from(*desk.mutable_corrections(),
               [&](const v1::Order& each) { return each.id() == order.order_id(); });
  });
}

void settle_combat(const ResolutionContext& context, const v1::Adjudicate& order) {
  adjudicate(context, order);
  advance_phase_end(context);
}

void pause_game(const ResolutionContext& context, const v1::Pause& order) {
  set_paused(context, order.paused());
}

void release_phase(const ResolutionContext& context, const v1::Release& /*order*/) {
  make_corrections(context);
  context.edit_desk([](v1::Desk& desk) { desk.set_review(v1::REVIEW_RELEASED); });
  advance_phase_end(context);
}

}  // namespace vedette
