#include "rules/umpire/resolution.hpp"

#include "rules/umpire/combat/combat.hpp"
#include "rules/umpire/referee/refereeing.hpp"
#include "rules/umpire/state/dice.hpp"
#include "rules/umpire/state/own_view.hpp"
#include "rules/umpire/turn/sequence.hpp"
#include "rules/umpire/turn/unit_orders.hpp"
#include "rules/umpire/turn/victory.hpp"

namespace vedette {
namespace {

/// The new rank beats every other on the side. Lowering its neighbours' instead could reorder
/// units in the enemy's view on account of one that is hidden.
void choose_top(const ResolutionContext& context, const v1::ChooseTop& choice) {
  const Truth& truth = context.truth();
  const UnitIndex chosen = truth.find_unit(choice.unit()).value();
  std::uint32_t highest = 0;
  for (const Counter& other : truth.sight().counters()) {
    const bool rival = other.is_in_the_game() && other.side == truth.counter(chosen).side;
    if (rival) highest = std::max(highest, other.top_rank);
  }
  context.edit({&chosen, 1}, [&](Counter& counter, UnitIndex) { counter.top_rank = highest + 1; });
}

void deploy(const ResolutionContext& context, const v1::Deploy& order) {
  context.disclosure.rearrange(context.altered(
      context.units_named(order.units()),
      [&](Counter& counter, UnitIndex) { counter.at = context.spot_of(order.at()); }));
}

void set_standing_orders(const ResolutionContext& context, const v1::SetStandingOrders& order) {
  const StandingOrders standing = standing_orders_in(context.scenario().board(), order.orders());
  context.disclosure.rearrange(
      context.altered(context.units_named(order.units()),
                      [&](Counter& counter, UnitIndex) { counter.standing = standing; }));
}

void assault(const ResolutionContext& context, SideIndex side, Spot target) {
  std::vector<UnitIndex> units;
  for (UnitIndex unit = 0; unit < context.truth().unit_count(); ++unit) {
    const Counter& counter = context.truth().counter(unit);
    if (counter.side == side && counter.target == target) units.push_back(unit);
  }
  fight(context, declared_assaults(context.truth(), units));
}

void chat(const ResolutionContext& context, SeatIndex seat, const v1::Chat& order) {
  v1::Notice notice;
  notice.mutable_said()->set_seat(context.scenario().seat(seat).name);
  notice.mutable_said()->set_side(order.side());
  notice.mutable_said()->set_text(order.text());
  const auto side = context.scenario().find_side(order.side());
  const auto own_side = context.scenario().find_side(context.scenario().seat(seat).side);
  context.notify(side, notice);
  if (!side || !own_side || side == own_side) return;
  v1::Event copy;
  *copy.mutable_notice() = context.facts().log().back();
  context.outbox.to_side(*own_side, copy);
}

/// An order's id is used once, so no roll can be had twice.
void roll_openly(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  const v1::Roll& roll = order.roll();
  v1::Notice notice;
  v1::Rolled& rolled = *notice.mutable_rolled();
  rolled.set_seat(context.scenario().seat(seat).name);
  rolled.set_sides(roll.sides() == 0 ? 6 : roll.sides());
  rolled.set_label(roll.label());
  rolled.set_by_hand(!roll.faces().empty());
  *rolled.mutable_faces() = roll.faces();
  if (!rolled.by_hand()) {
    const auto faces = roll_dice(context.dice_secret, "open\n" + rolled.seat() + "\n" + order.id(),
                                 std::max(roll.count(), 1U), rolled.sides());
    rolled.mutable_faces()->Assign(faces.begin(), faces.end());
  }
  context.notify(std::nullopt, std::move(notice));
}

void open_table(const ResolutionContext& context, SeatIndex seat, const v1::OpenTable& terms) {
  v1::Event event;
  event.mutable_consent_changed()->set_side(context.scenario().seat(seat).side);
  *event.mutable_consent_changed()->mutable_terms() = terms;
  context.outbox.to_everyone(event);
}

/// Whoever had the lost link may have given the side's consent.
void withdraw_consent(const ResolutionContext& context, const v1::ReplaceLink& order) {
  if (std::ranges::count(context.facts().consents(), order.seat(), &v1::Consent::side) == 0) return;
  open_table(context, context.scenario().find_seat(order.seat()).value(), {});
}

void resolve_play(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  switch (order.kind_case()) {
    case v1::Order::kEndPhase: end_phase_for(context, seat); break;
    case v1::Order::kChooseTop: choose_top(context, order.choose_top()); break;
    case v1::Order::kDeploy: deploy(context, order.deploy()); break;
    case v1::Order::kSetStandingOrders:
      set_standing_orders(context, order.set_standing_orders());
      break;
    case v1::Order::kAssault:
      assault(context, context.side_of(seat), context.spot_of(order.assault().target()));
      break;
    case v1::Order::kWithdraw:
      unseal(context, seat, order.withdraw().order_id(), "withdrawn");
      break;
    case v1::Order::kConcede:
      end_game(context, v1::ENDING_CONCEDED, {context.side_of(seat)});
      break;
    default: act_or_seal(context, seat, order);
  }
}

}  // namespace

void resolve(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  switch (order.kind_case()) {
    case v1::Order::kChat: chat(context, seat, order.chat()); break;
    case v1::Order::kRoll: roll_openly(context, seat, order); break;
    case v1::Order::kOpenTable: open_table(context, seat, order.open_table()); break;
    case v1::Order::kReplaceLink: withdraw_consent(context, order.replace_link()); break;
    // The host keeps links and webhooks, and the game only records that they were asked for.
    case v1::Order::kSetWebhook:
    case v1::Order::kInviteSpectators: break;
    default:
      if (context.scenario().seat(seat).is_referee()) {
        resolve_refereeing(context, order);
      } else {
        resolve_play(context, seat, order);
      }
  }
}

}  // namespace vedette
