#pragma once

// What a player does in front of the others in free play.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void show(const SenderContext& context, const v1::Show& order);
void declare_fire(const SenderContext& context, const v1::DeclareFire& order);
void step_turn(const SenderContext& context, const v1::StepTurn& order);

}  // namespace vedette
