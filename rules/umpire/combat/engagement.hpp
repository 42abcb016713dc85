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
  /// For fire at some of the units there. Empty for all that the side observes.
  std::vector<UnitIndex> only;
  /// Where the attackers take the target to be, if they have misjudged its range.
  std::optional<Spot> aimed_at = std::nullopt;
  bool has_rolled_to_fire = false;
};

/// Of the units that it is sure to hit, the one that rows take for its target: the top one.
std::optional<UnitIndex> mark_of(const Truth& truth, const Attack& attack);

v1::Engagement plan_engagement(const ResolutionContext& context, const Attack& attack);

/// Gives each defence its outcome from the table.
void look_up_outcomes(const Truth& truth, v1::Engagement& engagement);

}  // namespace vedette
