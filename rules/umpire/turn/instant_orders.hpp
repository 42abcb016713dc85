#pragma once

// A player's orders that are never sealed.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void choose_top(const ResolutionContext& context, const v1::ChooseTop& choice);
void deploy(const ResolutionContext& context, const v1::Deploy& order);
void set_standing_orders(const ResolutionContext& context, const v1::SetStandingOrders& order);
void assault(const SenderContext& context, const v1::Assault& order);

}  // namespace vedette
