#pragma once

// Works out who an attack hits, on which column and with which dice. It changes nothing.

#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Units of one side that attack one place together.
struct Attack {
  v1::CombatKind kind = v1::COMBAT_KIND_FIRE;
  std::vector<UnitIndex> units;
  Spot target;
  /// Restricts fire to these units at the target. If empty, it hits all that the side observes.
  std::vector<UnitIndex> only;
  /// Where the attackers think that the target is, if they have misjudged its range.
  std::optional<Spot> aimed_at = std::nullopt;
  bool has_rolled_to_fire = false;
};

/// The unit that rules treat as the attack's target: the top one of those that it is sure to hit.
std::optional<UnitIndex> primary_target_of(const Truth& truth, const Attack& attack);

v1::Engagement plan_engagement(const ResolutionContext& context, const Attack& attack);

/// Fills in each defence's outcome from the combat results table.
void look_up_outcomes(const Truth& truth, v1::Engagement& engagement);

}  // namespace vedette
