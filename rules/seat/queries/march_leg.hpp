#pragma once

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

/// How far a march gets in one phase.
struct MarchLeg {
  /// It has no path if the units cannot move now.
  v1::Move move;
  /// Their movement would have taken them farther.
  bool is_cut_short = false;
  /// What is then left of the march.
  v1::Route rest;
  /// Why they cannot, unless they are only busy, or out of movement.
  CheckResult obstacle;
};

/// The longest legal move along the march of these units, which must all be on the same one.
MarchLeg next_leg_of(const SeatContext& context, const Strings& ids);

}  // namespace vedette
