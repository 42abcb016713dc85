#include "rules/board/hex/hex_map.hpp"

#include <tuple>
#include <utility>

namespace vedette {
namespace {

std::pair<Hex, Hex> hexes_beside(const Hexside& hexside) {
  return {hexside.first, hexside.second};
}

}  // namespace

void HexMap::set_hexsides(std::vector<Hexside> hexsides) {
  hexsides_ = std::move(hexsides);
  marked_sides_.assign(hexsides_.empty() ? 0 : grid.cell_count(), 0);
  const auto mark = [&](Hex hex, Hex beyond) {
    const auto side = std::ranges::find(hex_directions, beyond - hex) - hex_directions.begin();
    marked_sides_[grid.cell_of(hex)] |= static_cast<std::uint8_t>(1U << side);
  };
  for (Hexside& each : hexsides_) {
    if (each.second < each.first) std::swap(each.first, each.second);
    mark(each.first, each.second);
    mark(each.second, each.first);
  }
  std::ranges::sort(hexsides_, {}, [](const Hexside& each) {
    return std::tie(each.first, each.second, each.feature);
  });
}

std::span<const Hexside> HexMap::hexsides_between(Hex first, Hex second) const {
  const std::pair<Hex, Hex> wanted = std::minmax(first, second);
  const auto found = std::ranges::equal_range(hexsides_, wanted, {}, hexes_beside);
  return {found.begin(), found.end()};
}

}  // namespace vedette
