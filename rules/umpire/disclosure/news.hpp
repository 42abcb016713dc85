#pragma once

#include "rules/seat/seat_context.hpp"

namespace vedette {

/// Whether the event, which the seat is about to be told, ends its wait. It goes by what the seat
/// knows alone, so being woken tells it nothing more.
bool is_news(const SeatContext& context, const v1::Event& event);

}  // namespace vedette
