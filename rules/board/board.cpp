#include "rules/board/board.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

constexpr std::array<Point, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

}  // namespace

bool Board::contains(Spot spot) const {
  return is_table() ? table().contains(spot.point()) : grid().contains(spot.hex());
}

Spot Board::middle() const {
  if (is_table()) return Point{table().width / 2, table().depth / 2};
  return grid().at((grid().columns + 1) / 2, (grid().rows + 1) / 2);
}

std::string Board::label(Spot spot) const {
  return is_table() ? label_of(spot.point()) : grid().label(spot.hex());
}

std::string Board::text_of(Length length) const {
  if (is_table()) return Measure{units_in(length), table().unit}.text();
  return fmt::format("{} {}", units_in(length), length == whole_length ? "hex" : "hexes");
}

TerrainSet Board::terrain_at(Spot spot) const {
  if (is_table()) return table().terrain_at(spot.point());
  const TerrainSet terrain = hexes().terrain_at(spot.hex());
  return hexes().is_on_a_chain(spot.hex()) ? terrain | hexes().road_terrain : terrain;
}

Length Board::gap(const Stand& first, const Stand& second) const {
  if (!is_table()) return distance(first.at.hex(), second.at.hex()) * whole_length;
  const Length radii = first.disc().radius + second.disc().radius;
  return std::max<Length>(distance(first.at.point(), second.at.point()) - radii, 0);
}

bool Board::are_adjacent(const Stand& first, const Stand& second) const {
  if (!is_table()) return adjacent(first.at.hex(), second.at.hex());
  return first.at != second.at && are_within(table().gauge.contact, first, second);
}

bool Board::overlap(const Stand& first, const Stand& second) const {
  if (first.at == second.at || !is_table()) return first.at == second.at;
  const Length closest = first.disc().radius + second.disc().radius - table().gauge.contact;
  const Point offset = second.at.point() - first.at.point();
  return closest > 0 && dot(offset, offset) < closest * closest;
}

std::vector<Spot> Board::steps_from(Spot spot) const {
  std::vector<Spot> spots;
  spots.reserve(compass.size());
  if (is_table()) {
    for (const Point way : compass) spots.emplace_back(spot.point() + scaled(way, step(), 1));
  } else {
    for (const Hex way : hex_directions) spots.emplace_back(spot.hex() + way);
  }
  std::erase_if(spots, [&](Spot each) { return !contains(each); });
  return spots;
}

Facing Board::bearing(Spot from, Spot to) const {
  if (is_table()) return bearing_of(to.point() - from.point());
  constexpr Length root_of_three = 17'321;
  const auto [q, r] = to.hex() - from.hex();
  const Point offset{3 * whole_length * q, root_of_three * (2 * r + q)};
  return bearing_of(grid().is_pointy() ? Point{offset.y, offset.x} : offset);
}

Spot Board::ahead(Spot from, Facing facing, Length length) const {
  if (is_table()) return from.point() + offset_towards(facing, length);
  return from.hex() + std::ranges::min(hex_directions, {}, [&](Hex way) {
           return turn_between(facing, bearing(from, from.hex() + way));
         });
}

std::string label_of(Point point) {
  return fmt::format("({}, {})", units_in(point.x), units_in(point.y));
}

}  // namespace vedette
