#pragma once

#include <optional>

#include "rules/seat/seat_context.hpp"

namespace vedette::bot {

/// With couriers: a map for the next colleague that has not had one in this turn, if one is due.
std::optional<v1::Order> next_dispatch(const SeatContext& context);

}  // namespace vedette::bot
