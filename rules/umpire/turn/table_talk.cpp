#include "rules/umpire/turn/table_talk.hpp"

#include "rules/umpire/state/dice.hpp"

namespace vedette {
namespace {

void set_consent(const ResolutionContext& context, SeatIndex seat, const v1::OpenTable& terms) {
  v1::Event event;
  event.mutable_consent_changed()->set_side(context.scenario().seat(seat).side);
  *event.mutable_consent_changed()->mutable_terms() = terms;
  context.outbox.to_everyone(event);
}

}  // namespace

void chat(const SenderContext& context, const v1::Chat& order) {
  v1::Notice notice;
  notice.mutable_said()->set_seat(context.sender().name);
  notice.mutable_said()->set_side(order.side());
  notice.mutable_said()->set_text(order.text());
  const auto side = context.scenario().find_side(order.side());
  const auto own_side = context.scenario().find_side(context.sender().side);
  context.notify(side, notice);
  if (!side || !own_side || side == own_side) return;
  v1::Event copy;
  *copy.mutable_notice() = context.facts().log().back();
  context.outbox.to_side(*own_side, copy);
}

/// The dice depend on the order's id, which is used only once, so no roll can be repeated.
void roll_openly(const SenderContext& context, const v1::Roll& roll) {
  v1::Notice notice;
  v1::Rolled& rolled = *notice.mutable_rolled();
  rolled.set_seat(context.sender().name);
  rolled.set_sides(roll.sides() == 0 ? 6 : roll.sides());
  rolled.set_label(roll.label());
  rolled.set_by_hand(!roll.faces().empty());
  *rolled.mutable_faces() = roll.faces();
  if (!rolled.by_hand()) {
    const auto faces =
        roll_dice(context.dice_secret, "open\n" + rolled.seat() + "\n" + context.order_id,
                  std::max(roll.count(), 1U), rolled.sides());
    rolled.mutable_faces()->Assign(faces.begin(), faces.end());
  }
  context.notify(std::nullopt, std::move(notice));
}

void open_table(const SenderContext& context, const v1::OpenTable& terms) {
  set_consent(context, context.seat, terms);
}

/// The side's consent to spectators may have been given by whoever held the replaced link.
void withdraw_consent(const ResolutionContext& context, const v1::ReplaceLink& order) {
  if (std::ranges::count(context.facts().consents(), order.seat(), &v1::Consent::side) == 0) return;
  set_consent(context, context.scenario().find_seat(order.seat()).value(), {});
}

}  // namespace vedette
