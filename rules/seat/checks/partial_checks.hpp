#pragma once

// The three families of order, and parts of their checks. Each passes an order of another family.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

/// With `unsealing`, it leaves out what mattered only when the order was given.
Finding check_play(const Command& command, const v1::Order& order, bool unsealing);
/// The part of that which is for a Move's path. Its units are known, and in one place.
Finding check_path(const Command& command, const v1::Move& move, bool unsealing);
/// The part for an Act, whose units are known and free to act.
Finding check_act(const Command& command, const Action& action, const v1::Act& act);
/// Whether a unit has yet to fire this turn.
Finding check_loaded(const v1::Unit& unit);
/// For fire or a barrage at a place on the board: whether the unit can shoot, and that far.
Finding check_firer(const Command& command, const v1::Unit& firer, const v1::Place& target,
                    Activity activity);
/// Whether each firer's group observes the target, and the firer has any line that it needs.
Finding check_view_of_target(const Command& command, const v1::Fire& fire);

// The parts that come from the rule set's limits.
Finding check_allowed(const Command& command, const v1::Unit& unit, Activity activity);
/// With an empty move, whether the unit may stay where it is.
Finding check_course(const Command& command, const v1::Unit& unit, const v1::Move& move);
Finding check_distance(const Command& command, const v1::Unit& firer, const Stand& aim,
                       Activity activity);

Finding check_refereeing(const Command& command, const v1::Order& order);
Finding check_table_talk(const Command& command, const v1::Order& order);

}  // namespace vedette
