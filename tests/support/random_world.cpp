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

void choose_options(Random& random, Sketch& sketch) {
  const std::vector<std::pair<int, std::string>> options{
      {2, "play = 'at-once'"},
      {5, "review = true"},
      {5, "combat = 'referee'"},
      {3, "clock_seconds = 60"},
      {4, "options.mandatory_combat = true"},
      {3, "options.stacking_limit = 4"},
      {3, "options.vantage_sees_into_villages = true"},
      {12,
       "options.unobserved_stacks = '" + random.pick(words_in("top-counter blank-counter")) + "'"},
      {4,
       "phases = ['all']\nphase.all = ['move', 'dig-in', 'declare-attack', 'fire', 'barrage', "
       "'assault']"},
      {2,
       "conditions.dice.weather = ['clear', 'overcast']\nconditions.dice.light = ['day', 'day', "
       "'night']"}};
  for (const auto& [odds, lines] : options) {
    if (random.one_in(odds)) sketch.setting(lines);
  }
}

/// The side sets up in these columns.
void add_army(Random& random, const HexGrid& grid, const std::string& side, int first, int last,
              Sketch& sketch) {
  const bool deploys = random.one_in(5);
  sketch.tables(fmt::format(
      "[[zone]]\nid = '{0}'\nside = '{0}'\nsetup = '{1}'\nfrom = '{2}'\nto = '{3}'\n"
      "[[zone]]\nid = '{0}-road'\nside = '{0}'\nsetup = 'entry'\nhexes = ['{2}', '{3}']",
      side, deploys ? "secret" : "random", grid.label(grid.at(first, 1)),
      grid.label(grid.at(last, grid.rows))));
  std::string at;
  for (int index = 0; index < 2 * (last - first + 1); ++index) {
    if (index % 3 == 0 || !random.one_in(3)) {
      const int column = first + random.below(last - first + 1);
      at = grid.label(grid.at(column, index % grid.rows + 1));
    }
    std::string keys = fmt::format("movement = {}", 2 + random.below(4));
    keys += "; formation = '" + random.pick(words_in("left right")) + "'";
    keys += "; traits = " + some_of(random, "hq recon rocket armor artillery", 5);
    keys += "; markers = " + some_of(random, "fieldwork", 6);
    keys +=
        random.one_in(10) ? "; dummy = true" : fmt::format("; strength = {}", 1 + random.below(7));
    const bool is_late = random.one_in(8);
    if (is_late) keys += "; arrives = 2; zone = '" + side + "-road'";
    if (deploys && !is_late) keys += "; zone = '" + side + "'";
    sketch.unit(side, fmt::format("{}{}", side, index),
                is_late ? grid.label(grid.at(first, 1)) : at, keys);
  }
}

}  // namespace

Sketch random_campaign(Random& random) {
  const HexGrid grid{12, 10, LowColumns::even};
  Sketch sketch;
  sketch.size(grid.columns, grid.rows).setting("turns = 4").setting("victory.losses_per_point = 5");
  choose_options(random, sketch);
  if (random.one_in(4)) sketch.blue_aircraft();
  if (random.one_in(3))
    sketch.tables("[[commander]]\nid = 'wing'\nside = 'red'\nformations = ['left']");
  sketch.tables("[[objective]]\nat = '0505'\n[[objective]]\nat = '0607'");
  add_terrain(random, grid, sketch);
  add_army(random, grid, "blue", 1, 5, sketch);
  add_army(random, grid, "red", 6, 10, sketch);
  if (random.one_in(3)) {
    sketch.tables("[[side]]\nid = 'green'\nalliance = 'pact'\nbreaks_at = 8");
    sketch.tables("[[side]]\nid = 'gold'\nalliance = 'pact'");
    add_army(random, grid, "green", 11, 11, sketch);
    add_army(random, grid, "gold", 12, 12, sketch);
  }
  return sketch;
}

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
