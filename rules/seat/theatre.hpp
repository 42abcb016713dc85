#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/board/counter.hpp"
#include "rules/board/hex_map.hpp"

namespace vedette {

/// Phases, by their names in files and on the wire.
inline constexpr std::string_view movement_phase = "movement";
inline constexpr std::string_view combat_phase = "combat";

/// The kinds of terrain, and what each costs to cross.
struct Going {
  Vocabulary<Terrain> terrain;
  /// By terrain.
  std::vector<Movement> move_costs;
  TerrainSet road;
  Movement road_cost;
};

/// The public facts that orders are checked against.
struct Theatre {
  HexMap map;
  Going going;
  /// Traits, by name.
  std::vector<std::string> never_on_top;
};

struct StepCost {
  Movement cost;
  bool by_road = false;
};

/// For a step between neighbours on the map.
StepCost step_cost(const Theatre& theatre, Hex from, Hex to, bool off_road = false);

}  // namespace vedette
