#pragma once

// A player's orders that start a combat, and mandatory combat.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_declare_attack(const CheckContext& context, const v1::DeclareAttack& attack);
CheckResult check_fire(const CheckContext& context, const v1::Fire& fire);
CheckResult check_barrage(const CheckContext& context, const v1::Barrage& barrage);
CheckResult check_assault(const CheckContext& context, const v1::Assault& assault);
/// A phase cannot end while a stack owes a mandatory attack.
CheckResult check_players_end_of_phase(const CheckContext& context);
/// Sealing another order for the last units that can attack would evade mandatory combat.
CheckResult check_attackers_remain(const CheckContext& context, const v1::Order& order);

}  // namespace vedette
