#pragma once

// Cheapest paths, from the seat's knowledge alone. On a table, steps follow the 8 compass points.

#include <functional>
#include <vector>

#include "rules/seat/seat_context.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

inline constexpr int longest_route_search = 20'000;

struct RouteStep {
  Spot spot;
  /// From the start of the route.
  Movement cost;
};

/// The cheapest path from `start` (excluded) to within `within` of `goal`, avoiding known contacts.
/// If a contact holds the goal, the path ends beside it. If there is no path, or the search hits
/// its limit, it leads to the closest place found.
std::vector<RouteStep> route_to(const SeatContext& context, const Stand& start, TraitSet traits,
                                Spot goal, Length within = 0);

/// The same for units that move together, with no step that costs more than `dearest_step`.
/// The search tries at most `longest_search` places.
std::vector<RouteStep> route_for(const SeatContext& context, const Stand& start,
                                 const Mobility& mobility, std::optional<Movement> dearest_step,
                                 Spot goal, Length within = 0,
                                 int longest_search = longest_route_search);

/// A place that movers could reach.
struct Reached {
  Spot spot;
  Spot previous;
  Movement cost;
  int steps;
  /// The cheapest way there, without the start.
  std::function<std::vector<Spot>()> path;
};

/// Calls `visit` for each place that costs no more than `budget`, cheapest first, until it returns
/// false. Returns whether it went through them all.
bool visit_reach(const SeatContext& context, const Stand& start, const Mobility& mobility,
                 Movement budget, const std::function<bool(const Reached&)>& visit);

/// The units must be known, and in one place.
v1::Reach reach_of(const SeatContext& context, const v1::AskReach& question);

}  // namespace vedette
