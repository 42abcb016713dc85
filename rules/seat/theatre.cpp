#include "rules/seat/theatre.hpp"

namespace vedette {

StepCost step_cost(const Theatre& theatre, Hex from, Hex to, bool off_road) {
  const TerrainSet entered = theatre.map.terrain_at(to);
  const bool along_road =
      entered.any_of(theatre.going.road) && theatre.map.terrain_at(from).any_of(theatre.going.road);
  if (along_road && !off_road) return {theatre.going.road_cost, true};
  Movement worst;
  for (std::size_t index = 0; index < theatre.going.move_costs.size(); ++index) {
    if (entered.has(static_cast<Terrain>(index)))
      worst = std::max(worst, theatre.going.move_costs[index]);
  }
  return {worst, false};
}

}  // namespace vedette
