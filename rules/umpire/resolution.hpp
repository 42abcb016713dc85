#pragma once

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Carries out an order that has passed `check_order`. A Rewind is not for this.
void resolve(const ResolutionContext& context, SeatIndex seat, const v1::Order& order);

}  // namespace vedette
