#include "tests/bench/engine/worlds.hpp"

#include <complex>
#include <map>
#include <numbers>
#include <set>

#include <fmt/core.h>

#include "tests/support/worlds/random_boards.hpp"

namespace vedette::test {
namespace {

double fraction(Random& random) {
  return random.below(1000) / 1000.0;
}

std::string ragged_outline(Random& random, std::complex<double> centre, double across,
                           int corners) {
  const double size = across * (1 + fraction(random)) / 4;
  std::string words;
  for (int corner = 0; corner < corners; ++corner) {
    const std::complex<double> at = centre + std::polar(size * (0.7 + 0.3 * fraction(random)),
                                                        2 * std::numbers::pi * corner / corners);
    words += fmt::format("{:.3f},{:.3f} ", at.real(), at.imag());
  }
  return words;
}

}  // namespace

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

Sketch ScatteredTable::sketch() const {
  Random random(1);
  Sketch sketch = Sketch::on_a_table(width, depth);
  sketch.rules(rules).setting("phases = ['movement']");
  // One model at most in each square of 2", so that no bases overlap.
  std::set<std::pair<int, int>> taken;
  while (std::cmp_less(taken.size(), models)) {
    const std::pair square{random.below(width / 2), random.below(depth / 2)};
    if (!taken.insert(square).second) continue;
    const double x = 2 * square.first + 0.5 + fraction(random);
    const double y = 2 * square.second + 0.5 + fraction(random);
    std::string keys = "movement = 1000000";
    if (!traits.empty()) keys += "; traits = ['" + random.pick(words_in(traits)) + "']";
    sketch.unit(taken.size() % 2 == 0 ? "blue" : "red", fmt::format("u{}", taken.size()),
                fmt::format("{:.3f},{:.3f}", x, y), keys);
  }
  for (int piece = 0; piece < pieces; ++piece) {
    const std::complex<double> centre{width * fraction(random), depth * fraction(random)};
    const std::string terrain = random.pick(words_in(terrains));
    sketch.area(terrain, ragged_outline(random, centre, across, corners), "height = 2");
  }
  return sketch;
}

Sketch firing_lines(int models) {
  Sketch sketch = Sketch::on_a_table(72, 48);
  sketch.rules("miniatures powder-smoke").map("ground_scale = '25 paces'");
  sketch.setting("phases = ['combat']");
  for (int file = 0; file < models / 2; ++file) {
    const double x = 2 + 1.25 * file;
    sketch.blue(fmt::format("b{}", file), fmt::format("{},18", x), "strength = 100");
    sketch.red(fmt::format("r{}", file), fmt::format("{},30", x), "strength = 100");
  }
  return sketch;
}

}  // namespace vedette::test
