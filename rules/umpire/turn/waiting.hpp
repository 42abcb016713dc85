#pragma once

// Seats that have no orders to give until they have news.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void wait_for_news(const SenderContext& context, const v1::Wait& order);
/// Ends phases for the seats that wait, for as long as nobody else has one to play. Each ending has
/// its own updates, as it would if the seat had sent it.
void run_on(const ResolutionContext& context);

}  // namespace vedette
