#pragma once

// What the rows of a rule set do to fire and to assaults.

#include <span>
#include <vector>

#include "rules/umpire/combat/engagement.hpp"

namespace vedette {

/// For direct fire by order, at a contact that may not be where it seems.
void find_true_range(const Truth& truth, Attack& attack);
/// Whether a limit keeps the unit from firing at that by its standing orders.
bool is_held_back(const Truth& truth, UnitIndex unit, const Stand& target);

/// Each unit that is to fire directly makes its roll to fire, if it has one, and those that fail
/// are marked and left out.
void drop_those_that_falter(const ResolutionContext& context, std::vector<Attack>& attacks);
MarkerSet marks_of_firing(const Truth& truth, UnitIndex unit);

/// Whether the shot was ordered unmeasured, and all the firers are out of range.
bool falls_short(const Truth& truth, const Attack& attack, std::span<const UnitIndex> defenders);
std::int64_t hundredths_of_strength(const Truth& truth, const Attack& attack);
/// As the firer that is worst off has it.
int modifier_by_rules(const Truth& truth, const Attack& attack);

bool is_to_the_last(const Truth& truth, const Attack& attack);
/// The defender has lost if it retreats or loses more. Otherwise the attacker has, if it loses
/// more.
void rout_the_loser(const Truth& truth, const v1::Engagement& engagement, v1::Defence& defence);

}  // namespace vedette
