#pragma once

// The part of a rulebook that a seat needs to check its own orders.

#include "rules/rulebook/combat_table.hpp"
#include "rules/scenario/public/public_rules.hpp"
#include "vedette/v1/briefing.pb.h"
#include "vedette/v1/notice.pb.h"

namespace vedette {

v1::ConditionKind message_of(const ConditionKind& kind);
v1::Outcome message_of(CombatResult result);
ConditionKind kind_in(const v1::ConditionKind& message);

void write_rulebook(const PublicRules& public_rules, v1::Rules& rules);
/// `public_rules` must already have its traits and terrain. Skips unknown actions and limits.
void read_rulebook(const v1::Rules& rules, PublicRules& public_rules);

}  // namespace vedette
