#include "rules/seat/checks/actor_check.hpp"

#include "rules/seat/checks/partial_checks.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {

CheckResult check_turn(const CheckContext& context) {
  if (!context.plays_this_phase()) {
    return fault(v1::REJECTION_CODE_NOT_YOUR_TURN, "it is the turn of {}",
                 quote(context.knowledge.turn().side()));
  }
  if (context.unsealing || !context.knowledge.is_ready(context.seat.name)) return {};
  return fault(v1::REJECTION_CODE_NOT_YOUR_TURN, "you have ended this phase");
}

CheckResult check_hand_is_free(const CheckContext& context) {
  if (!context.public_rules.seals_orders() || context.unsealing ||
      !context.knowledge.is_ready(context.seat.name))
    return {};
  return fault(v1::REJECTION_CODE_NOT_YOUR_TURN, "you have ended this phase");
}

CheckResult check_deployment_is_over(const SeatContext& context) {
  if (!context.is_deploying()) return {};
  return fault(v1::REJECTION_CODE_WRONG_PHASE, "that must wait until deployment is over");
}

CheckResult check_phase(const CheckContext& context, Activity activity) {
  if (auto found = check_turn(context)) return found;
  if (context.phase_allows(activity)) return {};
  return fault(v1::REJECTION_CODE_WRONG_PHASE, "the {} phase does not allow {}",
               context.knowledge.turn().phase(), quote(activity_names().name(activity)));
}

CheckResult check_commanded(const CheckContext& context, const KnownUnit& each) {
  if (context.commands(each)) return {};
  return fault(v1::REJECTION_CODE_WRONG_SEAT, "{} takes its orders from {}", quote(each.id()),
               quote(each.commander().empty() ? each.side() : each.commander()));
}

CheckResult check_real(const KnownUnit& each) {
  if (!each.dummy()) return {};
  return fault(v1::REJECTION_CODE_UNABLE, "{} is a dummy", quote(each.id()));
}

CheckResult check_uncommitted(const CheckContext& context, const KnownUnit& each) {
  const auto committed = [&](std::string_view reason) {
    return fault(v1::REJECTION_CODE_COMMITTED, "{} {}", quote(each.id()), reason);
  };
  if (has_marker(each, {Marker::engaged})) return committed("waits for the referee's result");
  if (has_marker(each, attack_markers)) return committed("is committed to an attack");
  const bool sealed = context.knowledge.has_sealed_order(each.id()) ||
                      (!each.dummy() && context.has_sealed_attack_from(each.at()));
  if (sealed && !context.unsealing) return committed("has a sealed order; withdraw that first");
  return {};
}

CheckResult check_own(const CheckContext& context, const Strings& ids) {
  if (auto found = check_units(context, ids)) return found;
  for (const std::string& id : ids) {
    if (auto found = check_commanded(context, context.unit(id))) return found;
  }
  return {};
}

CheckResult check_actors(const CheckContext& context, const Strings& ids, Activity activity) {
  if (auto found = check_phase(context, activity)) return found;
  if (auto found = check_own(context, ids)) return found;
  for (const std::string& id : ids) {
    if (auto found = check_on_board(context.unit(id))) return found;
    if (auto found = check_uncommitted(context, context.unit(id))) return found;
    if (auto found = check_allowed(context, context.unit(id), activity)) return found;
  }
  return {};
}

}  // namespace vedette
