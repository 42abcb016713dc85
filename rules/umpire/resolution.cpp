#include "rules/umpire/resolution.hpp"

#include "rules/invariant.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/umpire/referee/corrections.hpp"
#include "rules/umpire/referee/refereeing.hpp"
#include "rules/umpire/turn/instant_orders.hpp"
#include "rules/umpire/turn/round.hpp"
#include "rules/umpire/turn/sealed_orders.hpp"
#include "rules/umpire/turn/sequence.hpp"
#include "rules/umpire/turn/table_talk.hpp"

namespace vedette {
namespace {

void end_phase(const SenderContext& context, const v1::EndPhase& /*order*/) {
  context.sender().is_referee() ? end_phase_for_everyone(context)
                                : end_phase_for(context, context.seat);
}

void withdraw(const SenderContext& context, const v1::Withdraw& order) {
  context.sender().is_referee() ? strike_out(context, order)
                                : unseal(context, context.seat, order.order_id(), "withdrawn");
}

/// The server keeps links and webhooks, and the game only records that they were asked for.
void left_to_server(const SenderContext& /*context*/, const google::protobuf::Message& /*order*/) {}

void left_to_game(const SenderContext& /*context*/, const v1::Rewind& /*order*/) {
  ensure(false, "a rewind replaces the truth, so only Game can carry it out");
}

}  // namespace

void resolve(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  switch (kind_of(order).value().held) {
    case OrderKind::Held::never: resolve_at_once(context, seat, order); break;
    case OrderKind::Held::sealed: act_or_seal(context, seat, order); break;
    case OrderKind::Held::in_review: correct_or_hold(context, order); break;
  }
}

void resolve_at_once(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  Round round;
  resolve_into(round, context, seat, order);
  if (!round.empty()) play_round(context, std::move(round));
}

void resolve_into(Round& round, const ResolutionContext& context, SeatIndex seat,
                  const v1::Order& order) {
  const SenderContext sender{context, seat, order.id(), round};
  switch (order.kind_case()) {
#define KIND(Message, field, who, when, held, check, resolver) \
  case v1::Order::k##Message: resolver(sender, order.field()); return;
    VEDETTE_ORDER_KINDS(KIND)
#undef KIND
    case v1::Order::KIND_NOT_SET: break;
  }
  ensure(false, "an order is checked before it is resolved");
}

}  // namespace vedette
