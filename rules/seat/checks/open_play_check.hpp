#pragma once

// What a player does in front of the others: showing, pointing, firing, the turn and the end.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_show(const CheckContext& context, const v1::Show& order);
CheckResult check_declare_fire(const CheckContext& context, const v1::DeclareFire& order);
CheckResult check_step_turn(const SeatContext& context, const v1::StepTurn& order);
CheckResult check_end_game(const SeatContext& context, const v1::EndGame& order);

}  // namespace vedette
