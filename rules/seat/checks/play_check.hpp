#pragma once

// A player's orders, other than attacks.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

/// In turns. It bounds what one order can set going.
inline constexpr std::uint32_t longest_wait = 50;

CheckResult check_move(const CheckContext& context, const v1::Move& move);
CheckResult check_end_movement(const CheckContext& context, const v1::EndMovement& order);
CheckResult check_act(const CheckContext& context, const v1::Act& act);
CheckResult check_choose_top(const CheckContext& context, const v1::ChooseTop& choice);
CheckResult check_deploy(const CheckContext& context, const v1::Deploy& deploy);
CheckResult check_dig_in(const CheckContext& context, const v1::DigIn& order);
CheckResult check_set_standing_orders(const CheckContext& context,
                                      const v1::SetStandingOrders& order);
CheckResult check_players_withdrawal(const CheckContext& context, const v1::Withdraw& withdrawal);
CheckResult check_wait(const CheckContext& context, const v1::Wait& order);
CheckResult check_concede(const CheckContext& context, const v1::Concede& order);

}  // namespace vedette
