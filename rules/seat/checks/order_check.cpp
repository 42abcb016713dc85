#include "rules/seat/checks/order_check.hpp"

#include "rules/seat/checks/actor_check.hpp"
#include "rules/seat/checks/attack_check.hpp"
#include "rules/seat/checks/edit_check.hpp"
#include "rules/seat/checks/hazard_check.hpp"
#include "rules/seat/checks/letter_check.hpp"
#include "rules/seat/checks/march_check.hpp"
#include "rules/seat/checks/open_play_check.hpp"
#include "rules/seat/checks/play_check.hpp"
#include "rules/seat/checks/referee_check.hpp"
#include "rules/seat/checks/table_talk_check.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

CheckResult accept(const SeatContext& /*context*/, const google::protobuf::Message& /*order*/) {
  return {};
}

CheckResult check_end_phase(const CheckContext& context, const v1::EndPhase& /*order*/) {
  return context.seat.is_referee() ? check_referees_end_of_phase(context)
                                   : check_players_end_of_phase(context);
}

CheckResult check_withdraw(const CheckContext& context, const v1::Withdraw& order) {
  return context.seat.is_referee() ? check_referees_withdrawal(context, order)
                                   : check_players_withdrawal(context, order);
}

v1::Rejection unknown_kind() {
  return fault(v1::REJECTION_CODE_MALFORMED, "the order is of no kind that this server knows");
}

CheckResult check_by_kind(const CheckContext& context, const v1::Order& order) {
  switch (order.kind_case()) {
#define KIND(Message, field, who, when, held, check, resolve) \
  case v1::Order::k##Message: return check(context, order.field());
    VEDETTE_ORDER_KINDS(KIND)
#undef KIND
    case v1::Order::KIND_NOT_SET: break;
  }
  return unknown_kind();
}

CheckResult check_who(const SeatContext& context, OrderKind::Who who) {
  using enum OrderKind::Who;
  if (context.seat.is_referee()) {
    if (who != player && who != free_player) return {};
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "only a player may give this order");
  }
  if (who == player || who == anyone) return {};
  if (who != referee && context.public_rules.free_play) return check_hand_is_free({context});
  return who == free_player
             ? needs_free_play("this order")
             : fault(v1::REJECTION_CODE_WRONG_SEAT, "only the referee may give this order");
}

CheckResult check_who_and_when(const SeatContext& context, OrderKind kind) {
  const Knowledge& knowledge = context.knowledge;
  if (kind.when != OrderKind::When::always) {
    if (knowledge.result()) return fault(v1::REJECTION_CODE_GAME_OVER, "the game is over");
    if (knowledge.has_resigned(context.seat.side))
      return fault(v1::REJECTION_CODE_GAME_OVER, "your side has resigned");
    if (knowledge.has_retired(context.seat.name))
      return fault(v1::REJECTION_CODE_GAME_OVER, "you have resigned");
  }
  if (auto found = check_who(context, kind.who)) return found;
  if (kind.when != OrderKind::When::unpaused || context.seat.is_referee()) return {};
  if (knowledge.turn().paused()) return fault(v1::REJECTION_CODE_PAUSED, "the game is paused");
  if (knowledge.waits_until(context.seat.name) > 0) {
    return fault(v1::REJECTION_CODE_NOT_YOUR_TURN,
                 "you are waiting for news; stop waiting first, to see the game as it now is");
  }
  return {};
}

CheckResult check_giving_for_another(const SeatContext& context, const v1::Order& order) {
  if (!context.seat.is_referee())
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "only the referee may give another seat's orders");
  const Seat* seat = context.public_rules.find_seat(order.seat());
  if (seat == nullptr)
    return fault(v1::REJECTION_CODE_NOT_FOUND, "there is no seat {}", quote(order.seat()));
  if (!order.has_chat() && !order.has_set_webhook() && !order.has_invite_spectators() &&
      !order.has_open_table())
    return {};
  return fault(v1::REJECTION_CODE_WRONG_SEAT, "chat, links and consent are the seat's own");
}

CheckResult check_any(const SeatContext& context, const v1::Order& order) {
  const Knowledge& knowledge = context.knowledge;
  if (order.has_assumed_sequence() && order.assumed_sequence() != knowledge.sequence()) {
    return fault(v1::REJECTION_CODE_STALE, "the order assumes sequence {}, but you are at {}",
                 order.assumed_sequence(), knowledge.sequence());
  }
  if (is_for_another_seat(context.seat, order)) return check_giving_for_another(context, order);
  const std::optional<OrderKind> kind = kind_of(order);
  if (!kind) return unknown_kind();
  if (auto found = check_who_and_when(context, *kind)) return found;
  if (auto found = check_by_kind({context}, order)) return found;
  return check_attackers_remain({context}, order);
}

}  // namespace

v1::Rejection rejection_of(const v1::Order& order, v1::RejectionCode code, std::string message) {
  v1::Rejection rejection = refusal(code, std::move(message));
  rejection.set_order_id(order.id());
  return rejection;
}

std::optional<v1::Rejection> check_order_id(const v1::Order& order) {
  if (!order.id().empty() && order.id().size() <= longest_order_id) return std::nullopt;
  return rejection_of(order, v1::REJECTION_CODE_MALFORMED,
                      fmt::format("an order needs an id of 1 to {} bytes", longest_order_id));
}

bool is_for_another_seat(const Seat& sender, const v1::Order& order) {
  return !order.seat().empty() && order.seat() != sender.name;
}

std::optional<v1::Rejection> check_order(const SeatContext& context, const v1::Order& order) {
  CheckResult found = check_any(context, order);
  if (found) found->set_order_id(order.id());
  return found;
}

std::optional<v1::Rejection> check_sealed_order(const SeatContext& context,
                                                const v1::Order& order) {
  return check_by_kind({context, true}, order);
}

}  // namespace vedette
