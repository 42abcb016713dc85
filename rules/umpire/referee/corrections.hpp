#pragma once

// The referee's orders that change the board. During a review they are held on the desk.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void destroy_units(const ResolutionContext& context, const v1::Destroy& order);
void remove_units(const ResolutionContext& context, const v1::Remove& order);
void add_unit(const ResolutionContext& context, const v1::AddUnit& order);
void edit_unit(const ResolutionContext& context, const v1::EditUnit& edit);
void rule_on_sight(const ResolutionContext& context, const v1::RuleOnSight& order);
void set_conditions(const ResolutionContext& context, const v1::SetConditions& order);

/// Applies any of the orders above, or holds it during a review.
void correct_or_hold(const ResolutionContext& context, const v1::Order& order);
/// Applies the corrections held on the desk, and removes them from it.
void make_corrections(const ResolutionContext& context);

}  // namespace vedette
