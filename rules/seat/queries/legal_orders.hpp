#pragma once

#include "rules/seat/seat_context.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

/// In one reply, unless it is brief.
inline constexpr std::size_t most_units_listed = 200;

/// Each order listed has passed `check_order`, so the two cannot disagree. Any units that the
/// question names must be known.
v1::LegalOrders legal_orders(const SeatContext& context, const v1::AskLegalOrders& question);
/// Every page, as one.
v1::LegalOrders legal_orders_of_all(const SeatContext& context, v1::AskLegalOrders question);
/// Candidate targets for an action: the nearest pieces of terrain for a search, and otherwise the
/// contacts and the unit's own place. `unit` is null for an action of the whole side.
std::vector<Place> likely_targets(const SeatContext& context, const Action& action,
                                  const KnownUnit* unit);

}  // namespace vedette
