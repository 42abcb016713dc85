#pragma once

// Cheapest paths, from the seat's knowledge alone. On a table they go by the points of the compass.

#include <vector>

#include "rules/seat/seat_context.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

struct RouteStep {
  Spot spot;
  /// From the start of the route.
  Movement cost;
};

/// The cheapest way around the contacts that the seat knows of to a gap of at most `within` from
/// `goal`, without the start. If a contact holds the goal, the route ends beside it. Empty if there
/// is no way. A search that grows too long gives the way to the nearest place that it has found.
std::vector<RouteStep> route_to(const SeatContext& context, const Stand& start, Spot goal,
                                Length within = 0);

/// The units must be known, and in one place.
v1::Reach reach_of(const SeatContext& context, const v1::AskReach& question);

}  // namespace vedette
