#pragma once

// Marches of many turns. Each is kept in its units' `march`, and is played as an ordinary Move in
// each phase of movement, planned from its seat's knowledge alone.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void begin_march(const SenderContext& context, const v1::March& order);
/// Makes or seals this phase's leg of each of the seat's marches. Returns whether there was any.
bool carry_on_marches(const ResolutionContext& context, SeatIndex seat);
/// Puts the seat's sealed legs back in their routes, for when its sealed orders are dropped.
void take_back_legs(const ResolutionContext& context, SeatIndex seat);
/// Ends those that have arrived, or whose units have been put elsewhere. No leg may be sealed.
void review_marches(const ResolutionContext& context);
/// For those of the units that are on a march.
void end_marches(const ResolutionContext& context, std::vector<UnitIndex> units, v1::MarchEnd end,
                 const std::string& reason = {});
bool is_leg_of_a_march(const std::string& order_id);

}  // namespace vedette
