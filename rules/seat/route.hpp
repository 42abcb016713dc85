#pragma once

#include <vector>

#include "rules/seat/knowledge.hpp"
#include "rules/seat/theatre.hpp"

namespace vedette {

struct RouteStep {
  Hex hex;
  /// From the start of the route.
  Movement cost;
};

/// The cheapest way to `goal` around the contacts that the seat knows of, without the starting
/// hex. If one of them holds the goal, the route ends beside it. Empty if there is no way.
std::vector<RouteStep> route_to(const Theatre& theatre, const Knowledge& knowledge, Hex start,
                                Hex goal);

}  // namespace vedette
