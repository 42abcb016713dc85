#include "rules/scenario/public/movement_costs.hpp"

namespace vedette {
namespace {

Movement dearest_of(const MovementCosts& movement_costs, TerrainSet terrain) {
  Movement worst;
  for (std::size_t index = 0; index < movement_costs.move_costs.size(); ++index) {
    if (terrain.has(static_cast<Terrain>(index)))
      worst = std::max(worst, movement_costs.move_costs[index]);
  }
  return worst;
}

Leg leg_to_neighbour(const HexMap& map, const MovementCosts& movement_costs, Hex from, Hex to,
                     bool off_road) {
  const TerrainSet entered = map.terrain_at(to);
  const bool along_road =
      entered.any_of(movement_costs.road) && map.terrain_at(from).any_of(movement_costs.road);
  if (along_road && !off_road) return {to, movement_costs.road_cost, true};
  Movement cost = dearest_of(movement_costs, entered);
  for (const Hexside& crossed : map.hexsides_between(from, to)) {
    const auto extra = movement_costs.hexside_costs.find(crossed.feature);
    if (extra != movement_costs.hexside_costs.end()) cost = cost + extra->second;
  }
  return {to, cost};
}

Leg leg_over_table(const Tabletop& table, const MovementCosts& movement_costs, Point from, Point to,
                   bool off_road) {
  Wide cost = 0;
  bool by_road = false;
  for (const auto& [length, terrain] : table.ground_between(from, to)) {
    const bool on_road = (terrain[0] | terrain[1]).any_of(movement_costs.road) && !off_road;
    const Movement easier_side =
        std::min(dearest_of(movement_costs, terrain[0]), dearest_of(movement_costs, terrain[1]));
    cost += Wide{length} * (on_road ? movement_costs.road_cost : easier_side).worth;
    by_road = by_road || on_road;
  }
  return {to, {static_cast<Length>((cost + whole_length - 1) / whole_length)}, by_road};
}

}  // namespace

Leg leg_between(const Board& board, const MovementCosts& movement_costs, Spot from, Spot to,
                bool off_road) {
  return board.is_table()
             ? leg_over_table(board.table(), movement_costs, from.point(), to.point(), off_road)
             : leg_to_neighbour(board.hexes(), movement_costs, from.hex(), to.hex(), off_road);
}

Movement least_cost_of(const MovementCosts& movement_costs, Length length) {
  Movement rate = std::ranges::min(movement_costs.move_costs);
  if (!movement_costs.road.empty()) rate = std::min(rate, movement_costs.road_cost);
  return {static_cast<Length>(Wide{length} * rate.worth / whole_length)};
}

std::vector<Stride> strides_along(const Board& board, const MovementCosts& movement_costs,
                                  Spot from, std::span<const Spot> path, bool off_road) {
  std::vector<Stride> strides;
  Length covered = 0;
  for (const Spot to : path) {
    if (!board.is_table()) {
      strides.push_back(
          {leg_between(board, movement_costs, from, to, off_road), covered + whole_length});
    } else {
      // Each stride is costed from the start of its leg, so rounding errors do not accumulate.
      Movement spent;
      for (const Spot end : board.table().strides_between(from.point(), to.point())) {
        const Leg so_far = leg_between(board, movement_costs, from, end, off_road);
        strides.push_back({{end, so_far.cost - spent, so_far.by_road},
                           covered + board.gap({from}, {end}),
                           end == to});
        spent = so_far.cost;
      }
    }
    covered += board.gap({from}, {to});
    from = to;
  }
  return strides;
}

}  // namespace vedette
