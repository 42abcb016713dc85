#include "rules/seat/checks/attack_check.hpp"

#include "rules/seat/checks/actor_check.hpp"
#include "rules/seat/checks/partial_checks.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

bool is_among(Place place, const std::vector<Place>& places) {
  return std::ranges::count(places, place) > 0;
}

v1::Rejection must_attack(const SeatContext& context, Place stack, Place target) {
  return fault(v1::REJECTION_CODE_MUST_ATTACK,
               "the stack at {} must attack: it is next to an enemy in the open at {}",
               context.label(stack), context.label(target));
}

/// Attacking some other hex must not be a way to avoid mandatory combat.
CheckResult check_mandatory_target(const CheckContext& context, const v1::DeclareAttack& attack) {
  const std::vector<Place> owed = context.mandatory_targets(attack.stack());
  if (context.unsealing || owed.empty() || is_among(attack.target(), owed)) return {};
  return must_attack(context, attack.stack(), owed.front());
}

v1::Rejection why_it_cannot_attack(const CheckContext& context, const KnownUnit& first) {
  if (auto found = check_commanded(context, first)) return *found;
  if (auto found = check_real(first)) return *found;
  if (auto found = check_uncommitted(context, first)) return *found;
  if (auto found = check_allowed(context, first, Activity::declare_attack)) return *found;
  return fault(v1::REJECTION_CODE_UNABLE, "{} has already fought this turn", quote(first.id()));
}

CheckResult check_within_reach(const CheckContext& context, const v1::DeclareAttack& attack) {
  if (!context.public_rules.board.is_table()) {
    return check_neighbour(context, context.spot_of(attack.stack()), attack.target());
  }
  if (auto found = check_place(context, attack.target())) return found;
  if (is_among(attack.target(), context.neighbours_of(attack.stack()))) return {};
  return fault(v1::REJECTION_CODE_NOT_ADJACENT,
               "you observe no model at {} whose base is in contact with yours at {}",
               context.label(attack.target()), context.label(attack.stack()));
}

CheckResult check_hostile(const CheckContext& context, const v1::Place& target) {
  if (!context.holds_friends(target)) return {};
  return fault(v1::REJECTION_CODE_OCCUPIED, "your {} units hold {}",
               context.stranger_at(target) == nullptr ? "own" : "ally's", context.label(target));
}

CheckResult check_shot(const CheckContext& context, const Strings& ids, const v1::Place& target,
                       Activity activity) {
  if (auto found = check_actors(context, ids, activity)) return found;
  if (auto found = check_place(context, target)) return found;
  for (const std::string& id : ids) {
    if (auto found = check_real(context.unit(id))) return found;
    if (auto found = check_firer(context, context.unit(id), target, activity)) return found;
  }
  return check_hostile(context, target);
}

}  // namespace

CheckResult check_declare_attack(const CheckContext& context, const v1::DeclareAttack& attack) {
  if (auto found = check_phase(context, Activity::declare_attack)) return found;
  if (auto found = check_place(context, attack.stack())) return found;
  const auto stack = context.knowledge.units_at(attack.stack());
  if (stack.empty()) {
    return fault(v1::REJECTION_CODE_NO_SUCH_UNIT, "you have no units at {}",
                 context.label(attack.stack()));
  }
  if (auto found = check_within_reach(context, attack)) return found;
  if (auto found = check_hostile(context, attack.target())) return found;
  const auto attackers = context.attackers_at(attack.stack());
  if (attackers.empty()) return why_it_cannot_attack(context, *stack.front());
  for (const KnownUnit* each : attackers) {
    if (auto found = check_uncommitted(context, *each)) return found;
    if (attack.prepared() && has_marker(*each, {Marker::moved})) {
      return fault(v1::REJECTION_CODE_ALREADY_MOVED,
                   "{} has moved this turn, so it can attack but not make a prepared assault",
                   quote(each->id()));
    }
  }
  return check_mandatory_target(context, attack);
}

CheckResult check_fire(const CheckContext& context, const v1::Fire& fire) {
  if (auto found = check_shot(context, fire.units(), fire.target(), Activity::fire)) return found;
  return check_view_of_target(context, fire);
}

CheckResult check_barrage(const CheckContext& context, const v1::Barrage& barrage) {
  return check_shot(context, barrage.units(), barrage.target(), Activity::barrage);
}

CheckResult check_assault(const CheckContext& context, const v1::Assault& assault) {
  if (auto found = check_phase(context, Activity::assault)) return found;
  if (context.public_rules.seals_orders()) {
    return fault(v1::REJECTION_CODE_WRONG_PHASE,
                 "in this game, declared attacks are resolved when the phase ends");
  }
  if (auto found = check_place(context, assault.target())) return found;
  const auto takes_part = [&](const KnownUnit* each) {
    return same_place(each->target(), assault.target()) && context.commands(*each) &&
           !has_marker(*each, {Marker::engaged});
  };
  if (std::ranges::any_of(context.knowledge.attackers(), takes_part)) return {};
  return fault(v1::REJECTION_CODE_NO_SUCH_UNIT, "you have declared no attack on {}",
               context.label(assault.target()));
}

CheckResult check_players_end_of_phase(const CheckContext& context) {
  if (auto found = check_turn(context)) return found;
  const std::vector<v1::DeclareAttack> owed = context.mandatory_attacks();
  if (owed.empty()) return {};
  return must_attack(context, owed.front().stack(), owed.front().target());
}

CheckResult check_attackers_remain(const CheckContext& context, const v1::Order& order) {
  if (context.unsealing || order.has_move() || !context.public_rules.seals_orders() ||
      !context.owes_attacks_now() || is_free_action(context.public_rules.book, order))
    return {};
  const Strings& ids = units_named_by(order);
  const auto is_named = [&](const KnownUnit* each) {
    return std::ranges::count(ids, each->id()) > 0;
  };
  for (const std::string& id : ids) {
    const Place stack = context.unit(id).at();
    const std::vector<Place> owed = context.mandatory_targets(stack);
    const auto attackers = context.attackers_at(stack);
    if (owed.empty() || attackers.empty() || !std::ranges::all_of(attackers, is_named)) continue;
    return must_attack(context, stack, owed.front());
  }
  return {};
}

}  // namespace vedette
