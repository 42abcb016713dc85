#include "tests/support/worlds/random_world.hpp"

#include <map>

#include <fmt/core.h>

#include "rules/seat/wire/wire.hpp"
#include "tests/support/worlds/orders.hpp"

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
      hex = grid.hex_of(static_cast<std::size_t>(random.below(grid.columns * grid.rows)));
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

void choose_options_of_play(Random& random, Sketch& sketch) {
  const std::vector<std::pair<int, std::string>> options{
      {2, "play = 'at-once'"},
      {5, "review = true"},
      {5, "combat = 'referee'"},
      {3, "clock_seconds = 60"},
      {4, "options.mandatory_combat = true"},
      {12,
       "options.unobserved_stacks = '" + random.pick(words_in("top-counter blank-counter")) + "'"},
      {4,
       "phases = ['all']\nphase.all = ['move', 'dig-in', 'declare-attack', 'fire', 'barrage', "
       "'assault']"}};
  for (const auto& [odds, lines] : options) {
    if (random.one_in(odds)) sketch.setting(lines);
  }
}

void add_army(Random& random, const HexGrid& grid, const Arms& arms, const std::string& side,
              int first, int last, Sketch& sketch) {
  const bool deploys = random.one_in(5);
  sketch.tables(fmt::format(
      "[[zone]]\nid = '{0}'\nside = '{0}'\nsetup = '{1}'\nfrom = '{2}'\nto = '{3}'\n"
      "[[zone]]\nid = '{0}-road'\nside = '{0}'\nsetup = 'entry'\nhexes = ['{2}', '{3}']",
      side, deploys ? "secret" : "random", grid.label(grid.at(first, 1)),
      grid.label(grid.at(last, grid.rows))));
  std::string at;
  bool has_a_left_wing = false;
  const int count = 2 * (last - first + 1);
  for (int index = 0; index < count; ++index) {
    if (index % 3 == 0 || !random.one_in(3)) {
      const int column = first + random.below(last - first + 1);
      at = grid.label(grid.at(column, index % grid.rows + 1));
    }
    std::string keys = fmt::format("movement = {}", 2 + random.below(4));
    std::string formation = random.pick(words_in("left right"));
    // A commander may be given the left wing, and is refused if that has no unit.
    if (index == count - 1 && !has_a_left_wing) formation = "left";
    has_a_left_wing = has_a_left_wing || formation == "left";
    keys += "; formation = '" + formation + "'";
    keys += "; traits = " + some_of(random, arms.traits, 5);
    keys += "; markers = " + some_of(random, arms.markers, 6);
    keys +=
        random.one_in(10) ? "; dummy = true" : fmt::format("; strength = {}", 1 + random.below(7));
    const bool is_late = random.one_in(8);
    if (is_late) keys += "; arrives = 2; zone = '" + side + "-road'";
    if (deploys && !is_late) keys += "; zone = '" + side + "'";
    sketch.unit(side, fmt::format("{}{}", side, index),
                is_late ? grid.label(grid.at(first, 1)) : at, keys);
  }
}

Sketch random_campaign(Random& random) {
  const HexGrid grid{12, 10};
  const Arms arms{"hq recon rocket armor artillery", "fieldwork"};
  Sketch sketch;
  sketch.size(grid.columns, grid.rows).setting("turns = 4").setting("victory.losses_per_point = 5");
  choose_options_of_play(random, sketch);
  if (random.one_in(3)) sketch.setting("options.stacking_limit = 4");
  if (random.one_in(3)) sketch.setting("options.vantage_sees_into_villages = true");
  if (random.one_in(2)) {
    sketch.setting("conditions.dice.weather = ['clear', 'overcast']");
    sketch.setting("conditions.dice.light = ['day', 'day', 'night']");
  }
  if (random.one_in(4)) sketch.blue_aircraft();
  if (random.one_in(3))
    sketch.tables("[[commander]]\nid = 'wing'\nside = 'red'\nformations = ['left']");
  sketch.tables("[[objective]]\nat = '0505'\n[[objective]]\nat = '0607'");
  add_terrain(random, grid, sketch);
  add_army(random, grid, arms, "blue", 1, 5, sketch);
  add_army(random, grid, arms, "red", 6, 10, sketch);
  if (random.one_in(3)) {
    sketch.tables("[[side]]\nid = 'green'\nalliance = 'pact'\nbreaks_at = 8");
    sketch.tables("[[side]]\nid = 'gold'\nalliance = 'pact'");
    add_army(random, grid, arms, "green", 11, 11, sketch);
    add_army(random, grid, arms, "gold", 12, 12, sketch);
  }
  return sketch;
}

Sketch random_world(Random& random) {
  const HexGrid grid{9, 8, static_cast<Stagger>(random.below(4))};
  Sketch sketch;
  sketch.size(grid).setting("turns = 6");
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

Spot random_spot_beside(Random& random, const Board& board, Spot spot) {
  if (!board.is_table()) return spot.hex() + random.pick(hex_directions);
  const auto offset = [&] { return (random.below(41) - 20) * board.step() / 10; };
  return spot.point() + Point{offset(), offset()};
}

v1::Order random_order(Random& random, const Board& board, const std::vector<KnownUnit>& units,
                       int most_steps) {
  if (units.empty() || random.one_in(7)) return end_phase();
  const KnownUnit& unit = random.pick(units);
  const Spot start = spot_at(board, unit.at()).value();
  Spot spot = start;
  const auto step = [&] { return word_for(board, spot = random_spot_beside(random, board, spot)); };
  switch (random.below(12)) {
    case 0: return end_movement(unit.id());
    case 1: return choose_top(unit.id());
    case 2: {
      const std::string target = step();
      return attack(word_for(board, start), target, random.one_in(2));
    }
    default: break;
  }
  std::string movers = unit.id();
  for (const KnownUnit& other : units) {
    const bool stacked = other.id() != unit.id() && same_place(other.at(), unit.at());
    if (stacked && random.one_in(2)) movers += " " + other.id();
  }
  std::string path;
  for (int steps = random.below(most_steps); steps >= 0; --steps) path += step() + " ";
  v1::Order order = move(movers, path, random.one_in(5));
  if (board.is_table() && random.one_in(3)) order.mutable_move()->set_facing(random.below(360));
  return order;
}

}  // namespace vedette::test
