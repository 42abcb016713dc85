#include "rules/scenario/public/movement_costs.hpp"

namespace vedette {
namespace {

Movement dearest_of(const Going& going, TerrainSet terrain) {
  Movement worst;
  for (std::size_t index = 0; index < going.move_costs.size(); ++index) {
    if (terrain.has(static_cast<Terrain>(index))) worst = std::max(worst, going.move_costs[index]);
  }
  return worst;
}

Leg leg_to_neighbour(const HexMap& map, const Going& going, Hex from, Hex to, bool off_road) {
  const TerrainSet entered = map.terrain_at(to);
  const bool along_road = entered.any_of(going.road) && map.terrain_at(from).any_of(going.road);
  if (along_road && !off_road) return {to, going.road_cost, true};
  Movement cost = dearest_of(going, entered);
  for (const Hexside& crossed : map.hexsides_between(from, to)) {
    const auto extra = going.hexside_costs.find(crossed.feature);
    if (extra != going.hexside_costs.end()) cost = cost + extra->second;
  }
  return {to, cost};
}

Leg leg_over_table(const Tabletop& table, const Going& going, Point from, Point to, bool off_road) {
  Wide cost = 0;
  bool by_road = false;
  for (const auto& [length, terrain] : table.ground_between(from, to)) {
    const bool on_road = (terrain[0] | terrain[1]).any_of(going.road) && !off_road;
    const Movement easier_side =
        std::min(dearest_of(going, terrain[0]), dearest_of(going, terrain[1]));
    cost += Wide{length} * (on_road ? going.road_cost : easier_side).worth;
    by_road = by_road || on_road;
  }
  return {to, {static_cast<Length>((cost + whole_length - 1) / whole_length)}, by_road};
}

}  // namespace

Leg leg_between(const Board& board, const Going& going, Spot from, Spot to, bool off_road) {
  return board.is_table() ? leg_over_table(board.table(), going, from.point(), to.point(), off_road)
                          : leg_to_neighbour(board.hexes(), going, from.hex(), to.hex(), off_road);
}

Movement least_cost_of(const Going& going, Length length) {
  Movement rate = std::ranges::min(going.move_costs);
  if (!going.road.empty()) rate = std::min(rate, going.road_cost);
  return {static_cast<Length>(Wide{length} * rate.worth / whole_length)};
}

std::vector<Stride> strides_along(const Board& board, const Going& going, Spot from,
                                  std::span<const Spot> path, bool off_road) {
  std::vector<Stride> strides;
  Length covered = 0;
  for (const Spot to : path) {
    if (!board.is_table()) {
      strides.push_back({leg_between(board, going, from, to, off_road), covered + whole_length});
    } else {
      // Each is costed from the start of its leg, so that rounding does not add up.
      Movement spent;
      for (const Spot end : board.table().strides_between(from.point(), to.point())) {
        const Leg so_far = leg_between(board, going, from, end, off_road);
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
