#pragma once

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Carries out an order that has passed `check_order`, or holds it if its kind is held now.
void resolve(const ResolutionContext& context, SeatIndex seat, const v1::Order& order);
/// The same, without holding it.
void resolve_at_once(const ResolutionContext& context, SeatIndex seat, const v1::Order& order);
/// The same again, but what it has units do is only added to the round.
void resolve_into(Round& round, const ResolutionContext& context, SeatIndex seat,
                  const v1::Order& order);

}  // namespace vedette
