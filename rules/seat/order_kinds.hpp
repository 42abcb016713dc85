#pragma once

// The three families of order, for `check_order` alone. Each passes an order of another family.

#include "rules/seat/finding.hpp"

namespace vedette {

/// With `unsealing`, it leaves out what mattered only when the order was given.
Finding check_play(const Command& command, const v1::Order& order, bool unsealing);
/// The part of that which is for a Move's path. Its units are known, and in one place.
Finding check_path(const Command& command, const v1::Move& move, bool unsealing);
Finding check_refereeing(const Command& command, const v1::Order& order);
Finding check_table_talk(const Command& command, const v1::Order& order);

}  // namespace vedette
