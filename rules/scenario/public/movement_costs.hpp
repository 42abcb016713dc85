#pragma once

// What it costs to get about.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "rules/board/board.hpp"
#include "rules/board/counter.hpp"

namespace vedette {

/// The kinds of terrain, and what each costs to cross: by the hex, or by a table's unit of length.
struct MovementCosts {
  Vocabulary<Terrain> terrain;
  /// By terrain.
  std::vector<Movement> move_costs;
  TerrainSet road;
  Movement road_cost;
  /// By feature, on top of the step.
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

/// The least that `length` of any path can cost.
Movement least_cost_of(const MovementCosts& movement_costs, Length length);

/// A piece of a leg, at the end of which the mover can be seen.
struct Stride : Leg {
  /// The length of the path up to its end.
  Length covered = 0;
  bool ends_its_leg = true;
};

/// One for each hex of a path, or many for each of its legs on a table.
std::vector<Stride> strides_along(const Board& board, const MovementCosts& movement_costs,
                                  Spot from, std::span<const Spot> path, bool off_road);

}  // namespace vedette
