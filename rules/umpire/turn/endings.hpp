#pragma once

// The orders that end a game, or one side's part in it.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void concede(const SenderContext& context, const v1::Concede& order);
void offer_or_declare_end(const SenderContext& context, const v1::EndGame& order);

}  // namespace vedette
