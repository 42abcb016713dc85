#pragma once

// The cost of moving over terrain, roads and hexsides.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "rules/board/board.hpp"
#include "rules/board/counter.hpp"

namespace vedette {

/// What it costs to enter a terrain, cross a hexside or follow a road.
struct GroundCost {
  /// Nothing if it is impassable to a unit that has no cost in `by_trait`.
  std::optional<Movement> usual = Movement();
  std::vector<std::pair<Trait, Movement>> by_trait;
  TraitSet impassable_to;

  /// The highest cost that its traits give. Nothing if it is impassable to such a unit.
  std::optional<Movement> for_unit(TraitSet traits) const;
  /// Whether it costs any unit something, or stops any.
  bool hinders() const;

  friend bool operator==(const GroundCost&, const GroundCost&) = default;
};

/// The terrain types and the cost of each, per hex or per unit of length on a table.
struct MovementCosts {
  Vocabulary<Terrain> terrain;
  /// By terrain.
  std::vector<GroundCost> move_costs;
  TerrainSet road;
  GroundCost road_cost;
  /// The extra cost of crossing each hexside feature.
  std::map<std::string, GroundCost> hexside_costs;

  /// A unit that any of these bars has no use of roads: a boat, say.
  TerrainSet under_roads() const { return road | TerrainSet{bare_ground}; }
};

/// Units that move together. They pay the highest cost of any of them, and go only where all can.
struct Mobility {
  /// Each different set of traits among them. If there is none, they have no traits.
  std::vector<TraitSet> traits;
  bool off_road = false;

  void add(TraitSet unit);
};

struct Leg {
  Spot to;
  Movement cost;
  bool by_road = false;
  /// The name of the terrain or hexside feature that makes it impassable, if any does.
  const std::string* barrier = nullptr;
};

/// From a hex to its neighbour, or in a straight line over a table.
Leg leg_between(const Board& board, const MovementCosts& movement_costs, Spot from, Spot to,
                const Mobility& mobility);

/// A lower bound on the cost of any path of this length.
Movement least_cost_of(const MovementCosts& movement_costs, Length length);

/// An upper bound on the length of any path of this cost.
Length farthest_for(const MovementCosts& movement_costs, Movement cost);

/// Part of a leg. Sight is checked at the end of each stride.
struct Stride : Leg {
  /// The length of the path up to its end.
  Length covered = 0;
  Length leg_length = whole_length;
  bool ends_its_leg = true;
  /// It ends between two lines of the grid that every mover is observed on.
  bool is_extra = false;
};

/// Splits a path into strides: one per hex, or on a table one for each line of a grid of `stride`,
/// and extra ones on a grid of `fine_stride` if that is less.
std::vector<Stride> strides_along(const Board& board, const MovementCosts& movement_costs,
                                  Spot from, std::span<const Spot> path, const Mobility& mobility,
                                  Length stride, Length fine_stride);

}  // namespace vedette
