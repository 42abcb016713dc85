#pragma once

// Whether it is a seat's time to act, and whether its units are free to.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_turn(const CheckContext& context);
CheckResult check_phase(const CheckContext& context, Activity activity);
CheckResult check_commanded(const CheckContext& context, const v1::Unit& each);
CheckResult check_real(const v1::Unit& each);
CheckResult check_uncommitted(const CheckContext& context, const v1::Unit& each);
CheckResult check_own(const CheckContext& context, const Strings& ids);
/// The seat's own units, free to do this now.
CheckResult check_actors(const CheckContext& context, const Strings& ids, Activity activity);

}  // namespace vedette
