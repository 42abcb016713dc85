#pragma once

// The cost of moving over terrain, roads and hexsides.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "rules/board/board.hpp"
#include "rules/board/counter.hpp"

namespace vedette {

/// The terrain types and the cost of each, per hex or per unit of length on a table.
struct MovementCosts {
  Vocabulary<Terrain> terrain;
  /// By terrain.
  std::vector<Movement> move_costs;
  TerrainSet road;
  Movement road_cost;
  /// The extra cost of crossing each hexside feature.
  std::map<std::string, Movement> hexside_costs;
};

struct Leg {
  Spot to;
  Movement cost;
  bool by_road = false;
};

/// From a hex to its neighbour, or in a straight line over a table.
Leg leg_between(const Board& board, const MovementCosts& movement_costs, Spot from, Spot to,
                bool off_road = false);

/// A lower bound on the cost of any path of this length.
Movement least_cost_of(const MovementCosts& movement_costs, Length length);

/// Part of a leg. Sight is checked at the end of each stride.
struct Stride : Leg {
  /// The length of the path up to its end.
  Length covered = 0;
  bool ends_its_leg = true;
};

/// Splits a path into strides: one per hex, or on a table many per leg.
std::vector<Stride> strides_along(const Board& board, const MovementCosts& movement_costs,
                                  Spot from, std::span<const Spot> path, bool off_road);

}  // namespace vedette
