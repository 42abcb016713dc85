#include "rules/seat/tensors/ground_planes.hpp"

#include <fmt/core.h>

#include "rules/board/table/footing.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette::tensors {
namespace {

/// Makes the least value 0, and the greatest 1.
void stretch(std::vector<float>& plane) {
  const auto [least, most] = std::ranges::minmax(plane);
  for (float& value : plane) value = most > least ? (value - least) / (most - least) : 0;
}

float height_at(const Board& board, Spot spot) {
  return board.is_table() ? static_cast<float>(footing_of(board.table(), {spot}).elevation)
                          : static_cast<float>(board.hexes().elevation_at(spot.hex()));
}

}  // namespace

std::map<std::string, std::vector<float>> ground_planes(const v1::Briefing& briefing,
                                                        const PublicRules& public_rules,
                                                        const Cells& cells) {
  const Board& board = public_rules.board;
  std::map<std::string, std::vector<float>> planes;
  const auto plane = [&](const std::string& name) -> std::vector<float>& {
    return planes.try_emplace(name, cells.size()).first->second;
  };
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    const Spot spot = cells.middle_of(cell);
    plane("elevation")[cell] = height_at(board, spot);
    for (const auto& name : public_rules.movement_costs.terrain.names_in(board.terrain_at(spot)))
      plane("terrain:" + name)[cell] = 1;
  }
  stretch(plane("elevation"));

  std::vector<float>& objectives = plane("objective");
  float most_points = 1;
  for (const v1::Objective& objective : briefing.objectives())
    most_points = std::max(most_points, static_cast<float>(objective.points()));
  for (const v1::Objective& objective : briefing.objectives()) {
    const Spot at = spot_at(board, objective.at()).value();
    const Length radius = length_of(objective.radius());
    cells.visit_near(at, radius, [&](Cell cell) {
      if (cell == cells.of(at) || board.are_within(radius, {at}, {cells.middle_of(cell)})) {
        objectives[cell] =
            std::max(objectives[cell], static_cast<float>(objective.points()) / most_points);
      }
      return true;
    });
  }

  if (board.is_table()) return planes;
  // Three of the six ways are enough, since each hexside has two hexes.
  constexpr std::size_t ways = 3;
  for (const Hexside& hexside : board.hexes().hexsides()) {
    for (std::size_t way = 0; way < ways; ++way) {
      std::vector<float>& edges = plane(fmt::format("hexside:{}:{}", hexside.feature, way));
      if (hexside.first + hex_directions[way] == hexside.second) edges[cells.of(hexside.first)] = 1;
      if (hexside.second + hex_directions[way] == hexside.first)
        edges[cells.of(hexside.second)] = 1;
    }
  }
  return planes;
}

}  // namespace vedette::tensors
