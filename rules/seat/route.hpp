#pragma once

// Cheapest paths, from the seat's knowledge alone.

#include <vector>

#include "rules/seat/command.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

struct RouteStep {
  Hex hex;
  /// From the start of the route.
  Movement cost;
};

/// The cheapest way to `goal` around the contacts that the seat knows of, without the starting
/// hex. If one of them holds the goal, the route ends beside it. Empty if there is no way.
std::vector<RouteStep> route_to(const Command& command, Hex start, Hex goal);

/// The units must be known, and in one hex.
v1::Reach reach_of(const Command& command, const v1::AskReach& question);

}  // namespace vedette
