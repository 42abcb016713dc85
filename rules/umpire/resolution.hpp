#pragma once

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Carries out an order that has passed `check_order`, or holds it if its kind is held now.
void resolve(const ResolutionContext& context, SeatIndex seat, const v1::Order& order);

/// For a kind that can be sealed, when its time has come: adds what its units do to the round.
void resolve_into(Round& round, const ResolutionContext& context, SeatIndex seat,
                  const v1::Order& order);
/// For a kind that is a correction, when its time has come: adds it to the others.
void resolve_into(Corrections& corrections, const ResolutionContext& context, SeatIndex seat,
                  const v1::Order& order);

}  // namespace vedette
