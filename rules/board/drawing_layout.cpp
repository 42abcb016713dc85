#include "rules/board/drawing_layout.hpp"

#include <numbers>

namespace vedette {

using std::numbers::sqrt3;

DrawingPoint DrawingLayout::size() const {
  if (board_.is_table()) return {units_in(board_.table().width), units_in(board_.table().depth)};
  const HexGrid& grid = board_.grid();
  const int files = grid.is_pointy() ? grid.rows : grid.columns;
  const int ranks = grid.is_pointy() ? grid.columns : grid.rows;
  return turned(1.5 * files + 0.5, sqrt3 * (ranks + 0.5));
}

DrawingPoint DrawingLayout::at(Spot spot) const {
  if (board_.is_table()) return {units_in(spot.point().x), units_in(spot.point().y)};
  const Stagger stagger = board_.grid().stagger;
  const bool starts_low = stagger == Stagger::odd_columns || stagger == Stagger::odd_rows;
  const auto [q, r] = spot.hex();
  return turned(1.5 * q + 1, sqrt3 * (r + 0.5 * q + (starts_low ? 1 : 0.5)));
}

std::array<DrawingPoint, 6> DrawingLayout::corners_of(Hex hex) const {
  constexpr double half = sqrt3 / 2;
  std::array<DrawingPoint, 6> corners{
      {{1, 0}, {0.5, half}, {-0.5, half}, {-1, 0}, {-0.5, -half}, {0.5, -half}}};
  const DrawingPoint centre = at(hex);
  for (DrawingPoint& corner : corners) {
    const DrawingPoint offset = turned(corner.x, corner.y);
    corner = {centre.x + offset.x, centre.y + offset.y};
  }
  return corners;
}

DrawingPoint DrawingLayout::turned(double along, double across) const {
  return board_.grid().is_pointy() ? DrawingPoint{across, along} : DrawingPoint{along, across};
}

}  // namespace vedette
