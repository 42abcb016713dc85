#pragma once

// The longer sub-checks of a player's orders.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

/// For a Move whose units are known, and in one place.
CheckResult check_path(const SeatContext& context, const v1::Move& move, bool unsealing);
/// For an Act whose units are known and free to act.
CheckResult check_action(const CheckContext& context, const Action& action, const v1::Act& act);
/// Checks that the unit has not fired, or failed its roll to fire, this turn.
CheckResult check_not_fired(const KnownUnit& unit);
/// Checks that the unit can fire or lay a barrage, and that `target` is in range. `target` must be
/// on the board.
CheckResult check_firer(const SeatContext& context, const KnownUnit& firer, const v1::Place& target,
                        Activity activity);
/// Whether each firer's group observes the target, and the firer has any line that it needs.
CheckResult check_view_of_target(const SeatContext& context, const v1::Fire& fire);

// The checks from here on apply the rule set's limits on orders.
CheckResult check_allowed(const SeatContext& context, const KnownUnit& unit, Activity activity);
/// Enforces `holds_course`. With an empty move, checks that the unit may stay where it is.
CheckResult check_course(const SeatContext& context, const KnownUnit& unit, const v1::Move& move);
CheckResult check_distance(const SeatContext& context, const KnownUnit& firer, const Stand& aim,
                           Activity activity);

}  // namespace vedette
