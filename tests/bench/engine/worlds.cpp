#include "tests/bench/engine/worlds.hpp"

#include <map>

#include <fmt/core.h>

#include "tests/support/worlds/random_boards.hpp"

namespace vedette::test {

Sketch mixed_world(int columns, int rows, int units) {
  Random random(1);
  const HexGrid grid{columns, rows};
  const auto terrain = words_in(
      "clear clear clear clear clear clear clear clear clear clear "
      "rough rough rough woods woods woods forest village town vantage");
  Sketch sketch;
  sketch.size(columns, rows).blue_aircraft();
  for (std::size_t cell = 0; cell < grid.cell_count(); ++cell)
    sketch.terrain(random.pick(terrain), grid.label(grid.hex_of(cell)));
  std::map<Hex, std::string> holders;
  for (int unit = 0; unit < units; ++unit) {
    const Hex hex = grid.hex_of(static_cast<std::size_t>(random.below(columns * rows)));
    const std::string& side = holders.emplace(hex, unit % 2 == 0 ? "blue" : "red").first->second;
    sketch.unit(side, fmt::format("u{}", unit), grid.label(hex), "movement = 1000000");
  }
  return sketch;
}

}  // namespace vedette::test
