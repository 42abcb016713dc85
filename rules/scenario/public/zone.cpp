#include "rules/scenario/public/zone.hpp"

namespace vedette {

const Vocabulary<ZoneSetup>& zone_setup_names() {
  static const Vocabulary<ZoneSetup> vocabulary{{"secret", "random", "entry", "home"}};
  return vocabulary;
}

bool Zone::borders_on(const Zone& other) const {
  if (box) return box->meets(other.box.value());
  return std::ranges::any_of(hexes, [&](Hex hex) {
    return std::ranges::any_of(hex_directions, [&](Hex way) { return other.holds({hex + way}); });
  });
}

bool Zone::holds(const Stand& unit) const {
  if (!box) return std::ranges::binary_search(hexes, unit.at.hex());
  return box->grown(-unit.disc().radius).contains(unit.at.point());
}

bool Zone::meets(const Stand& unit) const {
  return box ? box->grown(unit.disc().radius - 1).contains(unit.at.point()) : holds(unit);
}

Stand Zone::at_first_spot(const Stand& unit) const {
  return unit.moved_to(box ? Spot(box->grown(-unit.disc().radius).least) : hexes.front());
}

std::vector<Spot> Zone::berths(const Board& board, Length base) const {
  if (!box) return {hexes.begin(), hexes.end()};
  const auto [least, most] = box->grown(-(base / 2));
  const Length across = std::max(board.step(), (most.x - least.x) / 100 + 1);
  const Length down = std::max(board.step(), (most.y - least.y) / 100 + 1);
  std::vector<Spot> spots;
  for (Length x = least.x; x <= most.x; x += across) {
    for (Length y = least.y; y <= most.y; y += down) spots.emplace_back(Point{x, y});
  }
  return spots;
}

}  // namespace vedette
