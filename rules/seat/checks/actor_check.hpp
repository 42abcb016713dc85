#pragma once

// Checks that a seat may act now, and that its units are free to act.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_turn(const CheckContext& context);
/// In free play: where orders are sealed, a seat that has ended its phase can add nothing to it.
CheckResult check_hand_is_free(const CheckContext& context);
CheckResult check_deployment_is_over(const SeatContext& context);
CheckResult check_phase(const CheckContext& context, Activity activity);
CheckResult check_commanded(const CheckContext& context, const KnownUnit& each);
CheckResult check_real(const KnownUnit& each);
CheckResult check_uncommitted(const CheckContext& context, const KnownUnit& each);
CheckResult check_own(const CheckContext& context, const Strings& ids);
/// Checks that the units are the seat's own, and are free to do `activity` now.
CheckResult check_actors(const CheckContext& context, const Strings& ids, Activity activity);

}  // namespace vedette
