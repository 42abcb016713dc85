#pragma once

// The longer parts of the checks of a player's orders.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

/// For a Move whose units are known, and in one place.
CheckResult check_path(const SeatContext& context, const v1::Move& move, bool unsealing);
/// For an Act whose units are known and free to act.
CheckResult check_action(const SeatContext& context, const Action& action, const v1::Act& act);
/// Whether a unit has yet to fire this turn.
CheckResult check_loaded(const v1::Unit& unit);
/// For fire or a barrage at a place on the board: whether the unit can shoot, and that far.
CheckResult check_firer(const SeatContext& context, const v1::Unit& firer, const v1::Place& target,
                        Activity activity);
/// Whether each firer's group observes the target, and the firer has any line that it needs.
CheckResult check_view_of_target(const SeatContext& context, const v1::Fire& fire);

// The parts that come from the rule set's limits.
CheckResult check_allowed(const SeatContext& context, const v1::Unit& unit, Activity activity);
/// With an empty move, whether the unit may stay where it is.
CheckResult check_course(const SeatContext& context, const v1::Unit& unit, const v1::Move& move);
CheckResult check_distance(const SeatContext& context, const v1::Unit& firer, const Stand& aim,
                           Activity activity);

}  // namespace vedette
