#pragma once

// The referee's orders that take effect at once, even during a review.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void send_report(const ResolutionContext& context, const v1::Report& report);
void enter_dice(const ResolutionContext& context, const v1::EnterDice& order);
void strike_out(const ResolutionContext& context, const v1::Withdraw& order);
void settle_combat(const ResolutionContext& context, const v1::Adjudicate& order);
void pause_game(const ResolutionContext& context, const v1::Pause& order);
void release_phase(const ResolutionContext& context, const v1::Release& order);

}  // namespace vedette
