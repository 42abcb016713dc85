#include "rules/seat/checks/referee_check.hpp"

#include <fmt/format.h>

#include "rules/seat/checks/order_check.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::uint32_t longest_retreat = 30;

CheckResult check_value(const ConditionKind& kind, const std::string& value) {
  if (!kind.is_length) return check_one_of(kind.name, value, kind.values);
  if (auto found = check_length("a length", value, 1, 64)) return found;
  if (value == no_length || length_set_by(value)) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} is a number from 0 to {}, or {}, and not {}",
               kind.name, longest_measure, quote(no_length), quote(value));
}

CheckResult check_combat_dice(const SeatContext& context,
                              const google::protobuf::RepeatedField<std::uint32_t>& faces) {
  if (faces.empty() || std::cmp_equal(faces.size(), context.public_rules.combat_dice)) {
    return check_faces(faces, 6);
  }
  return fault(v1::REJECTION_CODE_MALFORMED, "a combat takes {} {}, not {}",
               context.public_rules.combat_dice,
               context.public_rules.combat_dice == 1 ? "die" : "dice", faces.size());
}

CheckResult check_outcome(v1::CombatKind kind, const v1::Outcome& outcome) {
  if (kind == v1::COMBAT_KIND_BARRAGE && outcome.attacker_loss() > 0) {
    return fault(v1::REJECTION_CODE_MALFORMED, "a barrage costs the attacker nothing");
  }
  return check_range("retreat", outcome.retreat(), longest_retreat);
}

}  // namespace

CheckResult check_referees_end_of_phase(const SeatContext& context) {
  const auto is_playing = [&](const Seat& seat) {
    return SeatContext{context.public_rules, context.knowledge, seat}.plays_this_phase() &&
           !context.knowledge.is_ready(seat.name);
  };
  if (std::ranges::any_of(context.public_rules.seats, is_playing)) return {};
  return fault(v1::REJECTION_CODE_WRONG_PHASE, "the players have finished, and wait for your {}",
               context.knowledge.desk().pending().empty() ? "release" : "results");
}

CheckResult check_referees_withdrawal(const SeatContext& context, const v1::Withdraw& withdrawal) {
  const auto is_the_one = [&](const v1::Order& each) { return each.id() == withdrawal.order_id(); };
  if (withdrawal.seat().empty()) {
    if (std::ranges::any_of(context.knowledge.desk().corrections(), is_the_one)) return {};
    return fault(v1::REJECTION_CODE_NOT_FOUND,
                 "there is no correction {}; for a player's order, name the seat",
                 quote(withdrawal.order_id()));
  }
  if (context.knowledge.sealed().find(withdrawal.seat(), withdrawal.order_id()) != nullptr)
    return {};
  return fault(v1::REJECTION_CODE_NOT_FOUND, "{} has no sealed order {}", quote(withdrawal.seat()),
               quote(withdrawal.order_id()));
}

CheckResult check_set_conditions(const SeatContext& context, const v1::SetConditions& order) {
  if (order.conditions().empty()) {
    return fault(v1::REJECTION_CODE_MALFORMED, "the order names no conditions");
  }
  for (const v1::Setting& each : order.conditions()) {
    const auto kind =
        std::ranges::find(context.public_rules.conditions, each.name(), &ConditionKind::name);
    if (kind == context.public_rules.conditions.end()) {
      return fault(v1::REJECTION_CODE_NOT_FOUND, "there is no condition {}", quote(each.name()));
    }
    if (auto found = check_value(*kind, each.value())) return found;
  }
  return {};
}

CheckResult check_rule_on_sight(const SeatContext& context, const v1::RuleOnSight& ruling) {
  if (auto found = check_unit(context, ruling.unit())) return found;
  if (auto found = check_side(context, ruling.side())) return found;
  if (!v1::SightRuling_IsValid(ruling.ruling())) {
    return fault(v1::REJECTION_CODE_MALFORMED, "this server knows no such ruling");
  }
  if (context.knowledge.unit(ruling.unit())->side() != ruling.side()) return {};
  return fault(v1::REJECTION_CODE_MALFORMED, "{} is that side's own unit", quote(ruling.unit()));
}

CheckResult check_report(const SeatContext& context, const v1::Report& report) {
  if (report.seat().empty()) {
    if (auto found = check_side(context, report.side())) return found;
  } else if (auto found = check_players_seat(context, report.seat())) {
    return found;
  } else if (!report.side().empty() &&
             context.public_rules.find_seat(report.seat())->side != report.side()) {
    return fault(v1::REJECTION_CODE_NOT_FOUND, "{} has no seat {}", quote(report.side()),
                 quote(report.seat()));
  }
  if (auto found = check_length("a report", report.text(), 1, longest_message)) return found;
  return report.has_at() ? check_place(context, report.at()) : CheckResult();
}

CheckResult check_enter_dice(const SeatContext& context, const v1::EnterDice& dice) {
  if (auto found = check_unit(context, dice.unit())) return found;
  return check_combat_dice(context, dice.faces());
}

CheckResult check_adjudicate(const SeatContext& context, const v1::Adjudicate& result) {
  const auto& pending = context.knowledge.desk().pending();
  const auto combat = std::ranges::find(pending, result.engagement(), &v1::Engagement::id);
  if (combat == pending.end()) {
    return fault(v1::REJECTION_CODE_NOT_FOUND, "no combat {} is pending", result.engagement());
  }
  if (result.has_unseen_outcome() && (!result.has_outcome() || combat->defences_size() < 2)) {
    return fault(v1::REJECTION_CODE_MALFORMED,
                 "unseenOutcome goes with an outcome, for a combat that has two defences");
  }
  if (!result.has_outcome()) return check_combat_dice(context, result.dice());
  if (!result.dice().empty()) {
    return fault(v1::REJECTION_CODE_MALFORMED, "give dice or an outcome, not both");
  }
  if (auto found = check_outcome(combat->kind(), result.outcome())) return found;
  return check_outcome(combat->kind(), result.unseen_outcome());
}

CheckResult check_rewind(const SeatContext& context, const v1::Rewind& rewind) {
  if (rewind.sequence() <= context.knowledge.sequence()) return {};
  return fault(v1::REJECTION_CODE_NOT_FOUND, "there is no sequence {}; you are at {}",
               rewind.sequence(), context.knowledge.sequence());
}

CheckResult check_replace_link(const SeatContext& context, const v1::ReplaceLink& order) {
  const std::string& name = order.seat();
  const Seat* seat = context.public_rules.find_seat(name);
  if (seat == nullptr)
    return fault(v1::REJECTION_CODE_NOT_FOUND, "no player has the seat {}", quote(name));
  if (!seat->is_referee()) return {};
  // An order could not be sent again once it had ended its sender's link.
  return fault(v1::REJECTION_CODE_NOT_FOUND,
               "the referee's own link is replaced by POST /v1/games/GAME/link");
}

CheckResult check_release(const SeatContext& context, const v1::Release& /*order*/) {
  if (context.knowledge.desk().review() == v1::REVIEW_WAITING) return {};
  return fault(v1::REJECTION_CODE_WRONG_PHASE, "no phase waits to be released");
}

}  // namespace vedette
