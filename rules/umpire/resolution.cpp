#include "rules/umpire/resolution.hpp"

#include "rules/invariant.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/seat/unit_ids.hpp"
#include "rules/umpire/free_play/edits.hpp"
#include "rules/umpire/free_play/open_play.hpp"
#include "rules/umpire/movement/hazards.hpp"
#include "rules/umpire/movement/long_marches.hpp"
#include "rules/umpire/post/letters.hpp"
#include "rules/umpire/referee/corrections.hpp"
#include "rules/umpire/referee/refereeing.hpp"
#include "rules/umpire/turn/endings.hpp"
#include "rules/umpire/turn/instant_orders.hpp"
#include "rules/umpire/turn/round.hpp"
#include "rules/umpire/turn/sealed_orders.hpp"
#include "rules/umpire/turn/sequence.hpp"
#include "rules/umpire/turn/table_talk.hpp"
#include "rules/umpire/turn/waiting.hpp"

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

/// Calls the table's resolver. It is made for one way of being held at a time, since ending a phase
/// resolves the orders that were held, and those must not lead back to it.
template <OrderKind::Held wanted>
void call_resolver(const SenderContext& context, const v1::Order& order) {
  ensure(is_held(order, wanted), "an order is checked before it is resolved");
  switch (order.kind_case()) {
#define KIND(Message, field, who, when, held, check, resolver)                       \
  case v1::Order::k##Message:                                                        \
    if constexpr (OrderKind::Held::held == wanted) resolver(context, order.field()); \
    break;
    VEDETTE_ORDER_KINDS(KIND)
#undef KIND
    case v1::Order::KIND_NOT_SET: break;
  }
}

void dispatch(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  if (is_held(order, OrderKind::Held::sealed)) {
    act_or_seal(context, seat, order);
  } else if (!is_held(order, OrderKind::Held::as_correction)) {
    call_resolver<OrderKind::Held::never>({context, seat, order.id()}, order);
  } else if (context.scenario().seat(seat).is_referee()) {
    correct_or_hold(context, order);
  } else {
    edit_by_hand(context, seat, order);
  }
}

}  // namespace

void resolve(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  if (!context.scenario().public_rules.free_play || context.scenario().seat(seat).is_referee()) {
    dispatch(context, seat, order);
    return;
  }
  v1::Order with_true_ids = order;
  for_each_unit_id(with_true_ids, [&](std::string& id) { id = context.truth().true_id(seat, id); });
  dispatch(context, seat, with_true_ids);
}

void resolve_into(Round& round, const ResolutionContext& context, SeatIndex seat,
                  const v1::Order& order) {
  call_resolver<OrderKind::Held::sealed>({context, seat, order.id(), &round}, order);
}

void resolve_into(Corrections& corrections, const ResolutionContext& context, SeatIndex seat,
                  const v1::Order& order) {
  call_resolver<OrderKind::Held::as_correction>({context, seat, order.id(), nullptr, &corrections},
                                                order);
}

}  // namespace vedette
