#pragma once

// Checks that a seat may act now, and that its units are free to act.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_turn(const CheckContext& context);
CheckResult check_phase(const CheckContext& context, Activity activity);
CheckResult check_commanded(const CheckContext& context, const v1::Unit& each);
CheckResult check_real(const v1::Unit& each);
CheckResult check_uncommitted(const CheckContext& context, const v1::Unit& each);
CheckResult check_own(const CheckContext& context, const Strings& ids);
/// Checks that the units are the seat's own, and are free to do `activity` now.
CheckResult check_actors(const CheckContext& context, const Strings& ids, Activity activity);

}  // namespace vedette
