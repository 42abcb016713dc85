#include "rules/seat/checks/order_check.hpp"

#include "rules/seat/checks/partial_checks.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// The schema numbers orders by family.
bool is_for_the_referee(const v1::Order& order) {
  return order.kind_case() >= v1::Order::kDestroy;
}

bool is_table_talk(const v1::Order& order) {
  return order.kind_case() >= v1::Order::kChat && !is_for_the_referee(order);
}

CheckResult check_any(const SeatContext& context, const v1::Order& order) {
  const Knowledge& knowledge = context.knowledge;
  if (order.has_assumed_sequence() && order.assumed_sequence() != knowledge.sequence()) {
    return fault(v1::REJECTION_CODE_STALE, "the order assumes sequence {}, but you are at {}",
                 order.assumed_sequence(), knowledge.sequence());
  }
  if (order.kind_case() == v1::Order::KIND_NOT_SET) {
    return fault(v1::REJECTION_CODE_MALFORMED, "the order is of no kind that this server knows");
  }
  if (is_table_talk(order)) return check_table_talk(context, order);
  if (knowledge.result() && !order.has_replace_link()) {
    return fault(v1::REJECTION_CODE_GAME_OVER, "the game is over");
  }
  const bool is_for_both = order.has_end_phase() || order.has_withdraw();
  if (!is_for_both && is_for_the_referee(order) != context.seat.is_referee()) {
    return fault(v1::REJECTION_CODE_WRONG_SEAT, "only {} may give this order",
                 context.seat.is_referee() ? "a player" : "the referee");
  }
  return context.seat.is_referee() ? check_refereeing(context, order)
                                   : check_play(context, order, false);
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

std::optional<v1::Rejection> check_order(const SeatContext& context, const v1::Order& order) {
  CheckResult found = check_any(context, order);
  if (found) found->set_order_id(order.id());
  return found;
}

std::optional<v1::Rejection> check_sealed_order(const SeatContext& context,
                                                const v1::Order& order) {
  return check_play(context, order, true);
}

}  // namespace vedette
