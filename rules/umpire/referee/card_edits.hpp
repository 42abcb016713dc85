#pragma once

// What an order by hand does to the values of one unit.

#include "rules/scenario/scenario.hpp"
#include "rules/seat/wire/wire.hpp"
#include "vedette/v1/order.pb.h"

namespace vedette {

/// Treats 0 as "use the default", since the wire cannot tell 0 from an omitted field.
void fill_in_defaults(const Scenario& scenario, const Seat& sender, v1::Unit& unit);
/// In free play, gives each marker that the rules know its own spelling.
void spell_markers(const Scenario& scenario, Strings& markers);
void overwrite(const v1::EditUnit& edit, v1::Unit& unit);

}  // namespace vedette
