#pragma once

// How a rule set's rules affect fire and assaults.

#include <span>
#include <vector>

#include "rules/umpire/combat/engagement.hpp"

namespace vedette {

/// For ordered direct fire: if the contact's range is misjudged, retargets to its true position.
void find_true_range(const Truth& truth, Attack& attack);
/// Whether smoke or a rule's limit stops the unit from firing at `target` under its standing
/// orders.
bool is_held_back(const Truth& truth, UnitIndex unit, const Stand& target);

/// Makes the cohesion roll, if any, for each unit about to fire directly. Units that fail are
/// marked `faltered` and removed from their attacks.
void drop_those_that_falter(const ResolutionContext& context, std::vector<Attack>& attacks);
MarkerSet marks_of_firing(const Truth& truth, UnitIndex unit);

/// The attackers, less those whose shots fall short (`measures_after`) or go into smoke.
std::vector<UnitIndex> effective_attackers(const Truth& truth, const Attack& attack,
                                           std::span<const UnitIndex> defenders);
/// The `fire_share` of these attackers, weighted by their strengths.
Length share_of_losses(const Truth& truth, const Attack& attack, std::span<const UnitIndex> units);
/// The fire modifier from rules. Of several firers, the worst counts.
int modifier_by_rules(const Truth& truth, const Attack& attack);

bool is_to_the_last(const Truth& truth, const Attack& attack);

}  // namespace vedette
