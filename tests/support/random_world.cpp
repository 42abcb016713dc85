#include "tests/support/random_world.hpp"

#include <map>

#include <fmt/core.h>

#include "rules/seat/wire.hpp"
#include "tests/support/orders.hpp"

namespace vedette::test {
namespace {

std::string random_conditions(Random& random) {
  const std::string weather = random.pick(words_in("clear clear partial-overcast overcast"));
  return fmt::format("weather = '{}'\nlight = '{}'", weather, random.one_in(5) ? "night" : "day");
}

void add_terrain(Random& random, const HexGrid& grid, Sketch& sketch) {
  const auto names = words_in(
      "clear clear clear clear clear rough rough woods forest forest forest location village town "
      "city vantage vantage fortification road road");
  for (std::size_t cell = 0; cell < grid.cell_count(); ++cell) {
    const std::string label = grid.label(grid.hex_of(cell));
    sketch.terrain(random.pick(names), label);
    if (random.one_in(4)) sketch.terrain(random.pick(names), label);
  }
}

std::string some_of(Random& random, const std::string& names, int odds) {
  std::string list;
  for (const std::string& name : words_in(names)) {
    if (random.one_in(odds)) list += "'" + name + "',";
  }
  return "[" + list + "]";
}

void add_units(Random& random, const HexGrid& grid, const std::vector<std::string>& sides,
               Sketch& sketch) {
  std::map<Hex, std::string> holders;
  Hex hex;
  for (int index = 0; index < 18; ++index) {
    if (!random.one_in(4))
      hex = grid.at(random.below(grid.columns) + 1, 1) + Hex{0, random.below(grid.rows)};
    const std::string& side = holders.emplace(hex, random.pick(sides)).first->second;
    const std::string traits = some_of(random, "hq recon rocket armor", 3);
    const std::string markers = some_of(
        random,
        "attack prepared-assault fieldwork fieldwork moving retreating road moved fired fired", 12);
    sketch.unit(side, fmt::format("u{}", index), grid.label(hex),
                fmt::format("traits = {}; markers = {}", traits, markers));
  }
}

}  // namespace

Sketch random_world(Random& random) {
  const bool even = random.one_in(2);
  const HexGrid grid{9, 8, even ? LowColumns::even : LowColumns::odd};
  Sketch sketch;
  sketch.size(grid.columns, grid.rows, even ? "even" : "odd").setting("turns = 6");
  sketch.setting(fmt::format("options.vantage_sees_into_villages = {}", random.one_in(2)));
  if (random.one_in(2)) sketch.blue_aircraft();
  sketch.tables("[conditions]\n" + random_conditions(random));
  for (int turn = 2; turn <= 6; ++turn) {
    sketch.tables(
        fmt::format("[[conditions.change]]\nturn = {}\n{}", turn, random_conditions(random)));
  }
  std::vector<std::string> sides{"blue", "red"};
  if (random.one_in(4)) {
    sides.emplace_back("green");
    sketch.tables("[[side]]\nid = 'green'\ntraits = ['air-observation']");
  }
  add_terrain(random, grid, sketch);
  add_units(random, grid, sides, sketch);
  return sketch;
}

v1::Order random_order(Random& random, const HexGrid& grid, const std::vector<v1::Unit>& units,
                       int most_steps) {
  if (units.empty() || random.one_in(7)) return end_phase();
  const v1::Unit unit = random.pick(units);
  Hex hex = *hex_at(grid, unit.at());
  const auto step = [&] { return grid.label(hex = hex + random.pick(hex_directions)); };
  switch (random.below(12)) {
    case 0: return end_movement(unit.id());
    case 1: return choose_top(unit.id());
    case 2: {
      const std::string target = step();
      return attack(unit.at().hex(), target, random.one_in(2));
    }
    default: break;
  }
  std::string movers = unit.id();
  for (const v1::Unit& other : units) {
    const bool stacked = other.id() != unit.id() && other.at().hex() == unit.at().hex();
    if (stacked && random.one_in(2)) movers += " " + other.id();
  }
  std::string path;
  for (int steps = random.below(most_steps); steps >= 0; --steps) path += step() + " ";
  return move(movers, path, random.one_in(5));
}

}  // namespace vedette::test
