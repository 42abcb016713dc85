#include "rules/umpire/turn/table_talk.hpp"

#include "rules/umpire/disclosure/staffs.hpp"
#include "rules/umpire/state/dice.hpp"

namespace vedette {
namespace {

void set_consent(const ResolutionContext& context, SeatIndex seat, const v1::OpenTable& terms) {
  v1::Event event;
  event.mutable_consent_changed()->set_side(context.scenario().seat(seat).side);
  *event.mutable_consent_changed()->mutable_terms() = terms;
  context.outbox.to_everyone(event);
}

/// Whether couriers keep that seat from hearing the sender.
bool is_out_of_earshot(const SenderContext& context, const Seat& seat) {
  const Scenario& scenario = context.scenario();
  const Seat& sender = context.sender();
  return scenario.has_couriers() && !context.facts().result() && !sender.is_referee() &&
         seat.name != sender.name && scenario.public_rules.are_friends(sender.side, seat.side) &&
         std::ranges::count(staff_of(scenario, context.outbox, context.seat).together(),
                            seat.name) == 0;
}

/// To the whole table, or to one side and the sender's own.
void address(const SenderContext& context, const std::string& side, const v1::Notice& notice) {
  const v1::Event event = context.event_of(notice);
  for (const Seat& seat : context.scenario().public_rules.seats) {
    const bool is_addressed = side.empty() || seat.is_referee() || seat.side == side ||
                              seat.side == context.sender().side;
    if (is_addressed && !is_out_of_earshot(context, seat))
      context.outbox.to_seat(context.scenario().index_of(seat), event);
  }
}

}  // namespace

void chat(const SenderContext& context, const v1::Chat& order) {
  v1::Notice notice;
  notice.mutable_said()->set_seat(context.sender().name);
  notice.mutable_said()->set_side(order.side());
  notice.mutable_said()->set_text(order.text());
  address(context, order.side(), notice);
}

void point_at(const SenderContext& context, const v1::PointAt& order) {
  v1::Notice notice;
  v1::Pointed& pointed = *notice.mutable_pointed();
  pointed.set_seat(context.sender().name);
  pointed.set_side(order.side());
  *pointed.mutable_at() = place_of(context.truth().board(), context.spot_of(order.at()));
  pointed.set_text(order.text());
  address(context, order.side(), notice);
}

/// The dice depend on the order's id, which is used only once, so no roll can be repeated.
void roll(const SenderContext& context, const v1::Roll& order) {
  v1::Notice notice;
  v1::Rolled& rolled = *notice.mutable_rolled();
  rolled.set_seat(context.sender().name);
  rolled.set_sides(order.sides() == 0 ? 6 : order.sides());
  rolled.set_label(order.label());
  rolled.set_by_hand(!order.faces().empty());
  *rolled.mutable_faces() = order.faces();
  if (!rolled.by_hand()) {
    const std::string purpose =
        (order.secret() ? "secret\n" : "open\n") + rolled.seat() + "\n" + context.order_id;
    const auto faces =
        roll_dice(context.dice_secret, purpose, std::max(order.count(), 1U), rolled.sides());
    rolled.mutable_faces()->Assign(faces.begin(), faces.end());
  }
  if (!order.secret()) {
    address(context, "", notice);
    return;
  }
  rolled.set_secret(true);
  rolled.set_order_id(context.order_id);
  const v1::Event event = context.event_of(std::move(notice));
  context.sender().is_referee() ? context.outbox.to_referee(event)
                                : context.outbox.to_command_and_referee(context.seat, event);
}

void open_table(const SenderContext& context, const v1::OpenTable& terms) {
  set_consent(context, context.seat, terms);
}

/// The side's consent to spectators may have been given by whoever held the replaced link.
void withdraw_consent(const ResolutionContext& context, const v1::ReplaceLink& order) {
  if (std::ranges::count(context.facts().consents(), order.seat(), &v1::Consent::side) == 0) return;
  set_consent(context, context.scenario().find_seat(order.seat()).value(), {});
}

void withdraw_delayed_consents(const ResolutionContext& context) {
  for (const v1::Consent& consent : std::vector(context.facts().consents())) {
    if (consent.terms().delay_turns() > 0)
      set_consent(context, context.scenario().find_seat(consent.side()).value(), {});
  }
}

}  // namespace vedette
