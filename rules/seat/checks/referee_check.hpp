#pragma once

// The referee's orders, but for those that change counters.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_referees_end_of_phase(const SeatContext& context);
CheckResult check_referees_withdrawal(const SeatContext& context, const v1::Withdraw& withdrawal);
CheckResult check_set_conditions(const SeatContext& context, const v1::SetConditions& order);
CheckResult check_rule_on_sight(const SeatContext& context, const v1::RuleOnSight& ruling);
CheckResult check_report(const SeatContext& context, const v1::Report& report);
CheckResult check_enter_dice(const SeatContext& context, const v1::EnterDice& dice);
CheckResult check_adjudicate(const SeatContext& context, const v1::Adjudicate& result);
CheckResult check_rewind(const SeatContext& context, const v1::Rewind& rewind);
CheckResult check_replace_link(const SeatContext& context, const v1::ReplaceLink& order);
CheckResult check_release(const SeatContext& context, const v1::Release& order);

}  // namespace vedette
