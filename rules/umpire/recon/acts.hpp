#pragma once

// The actions that a rule set adds.

#include <optional>
#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

struct Act {
  const Action* action;
  SeatIndex seat;
  std::vector<UnitIndex> units;
  std::optional<Spot> target;
};

/// For an order that has passed its check.
Act act_in(const ResolutionContext& context, SeatIndex seat, const v1::Act& order);
/// Carries out all the acts at once. Units destroyed since the order was given are left out.
void carry_out_acts(const ResolutionContext& context, std::vector<Act> acts);

}  // namespace vedette
