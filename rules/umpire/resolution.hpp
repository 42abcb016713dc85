#pragma once

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Carries out an order that has passed `check_order`, or holds it to be sealed or reviewed.
void resolve(const ResolutionContext& context, SeatIndex seat, const v1::Order& order);
/// Like `resolve`, but never holds the order.
void resolve_at_once(const ResolutionContext& context, SeatIndex seat, const v1::Order& order);
/// Like `resolve_at_once`, but only adds the units' actions to `round`, for the caller to play.
void resolve_into(Round& round, const ResolutionContext& context, SeatIndex seat,
                  const v1::Order& order);

}  // namespace vedette
