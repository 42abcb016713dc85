#include "rules/formats/scenario/starter.hpp"

#include <fmt/format.h>

#include "rules/formats/length_parser.hpp"
#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/scenario/own_rules.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/formats/toml/toml_writing.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

std::string rules_line(const std::vector<std::string>& names) {
  if (names.size() == 1) return fmt::format("rules = {}\n", toml_text(names[0]));
  std::vector<std::string> items;
  items.reserve(names.size());
  for (const std::string& name : names) items.push_back(toml_text(name));
  return toml_list("rules", items);
}

/// A wrapped TOML comment that lists `names`.
std::string choices(std::string_view what, const std::vector<std::string>& names) {
  if (names.empty()) return "";
  std::string text = fmt::format("# {}:", what);
  for (std::size_t line_start = 0; const std::string& name : names) {
    if (text.size() - line_start + name.size() > 96) {
      line_start = text.size();
      text += "\n#  ";
    }
    text += fmt::format(" {}{}", printable(name), &name == &names.back() ? ".\n" : ",");
  }
  return text;
}

/// For a rule set that has plain sight.
std::string starter_for_own_game(const RuleSet& rules) {
  return fmt::format(R"(
[sight]
range = {}
blocks = ["woods", "town"]  # no line passes through these
hides = ["woods", "town"]   # a unit in these is seen only from close by, or once it has fired

[options]
zones_of_control = false    # true stops a mover beside any enemy, seen or not

# Your game's own terrain, with what it costs to enter.
# [terrain]
# bocage = 2

# Unknown to the enemy until it runs into it.
# [[hazard]]
# side = "red"
# at = {}
# name = "Minefield"
{})",
                     rules.table ? 24 : 3, rules.table ? "[20, 12]" : R"("0705")",
                     rules.table ? "" : R"(
# The labels on the printed map, if they do not run from 0101. Use them throughout this file.
# [map.numbering]
# columns = { from = "A" }
# rows = { from = "1" }
)");
}

std::string starter_heading(const ChosenRules& chosen) {
  const RuleSet& rules = chosen.rules;
  const std::string text =
      fmt::format(R"(# {}
# This plays as it is. Change it, and run `vedette check` on it to find any faults.
format = 1
title = "A new scenario"
description = "Every seat reads this."
{}{}

# Units may come from a spreadsheet too, with a column for each key of [[unit]].
# roster = "units.csv"

# Traits of your own, besides those of the rules.
# traits.unit = ["veteran"]
)",
                  printable(chosen.title), rules_line(chosen.names),
                  has_plain_sight(rules)
                      ? "free_play = true  # the players run the game, from their own rulebook"
                      : fmt::format("turns = {}", rules.turns));
  std::string conditions;
  for (const ConditionKind& kind : rules.conditions) {
    if (kind.is_length) {
      conditions += fmt::format("# {} = \"none\"  # or a length\n", toml_key(kind.name));
    } else if (kind.values.size() > 1) {
      conditions += fmt::format("{}{} = {}\n", choices("One of", kind.values), toml_key(kind.name),
                                toml_text(kind.values[0]));
    }
  }
  return text + (conditions.empty() ? "" : "\n[conditions]\n") + conditions;
}

/// Something to hide behind.
Terrain sample_terrain(const RuleSet& rules) {
  for (const char* name : {"woods", "forest", "land"}) {
    if (const auto terrain = rules.movement_costs.terrain.find(name)) return *terrain;
  }
  return static_cast<Terrain>(rules.movement_costs.terrain.names.size() - 1);
}

std::string starter_hexes(const RuleSet& rules) {
  const std::string terrain = rules.movement_costs.terrain.name(sample_terrain(rules));
  const char sign = terrain[0] >= 'a' && terrain[0] <= 'z' ? terrain[0] : 'x';
  std::string text = fmt::format(R"([map]
kind = "hex"
low_columns = "even"  # which columns sit half a hex lower
# A character for each hex, from 0101 at the top left. `vedette import` converts other maps.
drawing = '''
. . . . . . . . . . . .
. . . . . {0} {0} . . . . .
. . . . {0} {0} . . . . . .
. . . . . . . . . . . .
. . . . . . . . . . . .
. . . . . . {0} {0} . . . .
. . . . . {0} {0} . . . . .
. . . . . . . . . . . .
'''

[map.legend]
{0} = {1}  # or a list, or {{ terrain = {1}, elevation = 20 }}
)",
                                 sign, toml_text(terrain));
  if (rules.hexside_features.empty()) return text;
  return text + fmt::format("\n# [map.hexsides]\n# {} = [\"0304/0305\"]\n",
                            toml_key(rules.hexside_features[0]));
}

/// The rules with their lengths in the table's unit, and the line of `[map]` that this needs.
struct ScaledRules {
  RuleSet rules;
  std::string ground_scale;
};

ScaledRules scaled(const ChosenRules& chosen, const FindRules& find_rules) {
  const LengthUnit unit = chosen.rules.table->measure;
  TomlFile file({"rules", rules_line(chosen.names)});
  std::vector<RuleSource> sources;
  for (const TomlValue& name : file.root()["rules"].list()) {
    sources.push_back(gather_named_rules(name, find_rules).value());
  }
  try {
    return {read_rule_set(sources, Scale{unit, {}}), ""};
  } catch (const InputError&) {
    // The rules mix table and ground measures, so they need a ground scale.
    const bool is_ground = measures_ground(unit);
    const Measure each =
        is_ground ? Measure{1.0 / 25, LengthUnit::inch} : Measure{25, LengthUnit::pace};
    return {read_rule_set(sources, Scale{unit, each}),
            fmt::format("ground_scale = \"{}\"\n", example_scale(unit))};
  }
}

std::string starter_table(const RuleSet& rules) {
  // The table is eight moves wide and six deep.
  const double move = std::clamp(rules.unit.movement.points(), 1.0, longest_measure / 8.0);
  const Terrain terrain = sample_terrain(rules);
  return fmt::format(R"([map]
kind = "table"
unit = "{}"
width = {}
depth = {}

# Each piece of terrain has its corners, as [x, y] from the top left of the table.
[[map.area]]
id = "cover"
terrain = {}
{}outline = [[{}, {}], [{}, {}], [{}, {}], [{}, {}]]
)",
                     length_unit_names().name(rules.table->measure), 8 * move, 6 * move,
                     toml_text(rules.movement_costs.terrain.name(terrain)),
                     rules.table->heights.contains(terrain) ? "" : "height = 1\n", 3 * move, move,
                     5 * move, move, 4.5 * move, 2.5 * move, 3.5 * move, 2.5 * move);
}

/// The place nearest to `across` eighths of the way across the board, and `down` eighths down it,
/// where an ordinary unit can stand clear of one at `taken`.
Spot starter_place(const PublicRules& public_rules, int across, int down,
                   std::optional<Spot> taken = {}) {
  const Board& board = public_rules.board;
  const Length base = public_rules.usual_figure.base;
  const TerrainSet closed = public_rules.terrain_closed_to({}, {});
  const auto is_unfit = [&](Spot spot) {
    return public_rules.barrier_at(spot, closed) ||
           (taken && board.overlap({spot, base}, {*taken, base}));
  };
  Zone whole;
  Spot wanted;
  if (board.is_table()) {
    whole.box = Box{{}, {board.table().width, board.table().depth}};
    wanted = Point{board.table().width * across / 8, board.table().depth * down / 8};
  } else {
    const HexGrid& grid = board.grid();
    for (std::size_t cell = 0; cell < grid.cell_count(); ++cell)
      whole.hexes.push_back(grid.hex_of(cell));
    wanted = grid.at(1 + grid.columns * across / 8, 1 + grid.rows * down / 8);
  }
  const auto is_hemmed_in = [&](Spot spot) { return public_rules.is_hemmed_in(spot, {}, {}); };
  if (!is_unfit(wanted) && !is_hemmed_in(wanted)) return wanted;
  std::vector<Spot> fit = whole.berths(board, base);
  std::erase_if(fit, is_unfit);
  if (!std::ranges::all_of(fit, is_hemmed_in)) std::erase_if(fit, is_hemmed_in);
  if (fit.empty()) {
    throw InputError(
        "vedette: the map has no room for two units on ground that they could move over; "
        "choose other rules, or give --legend");
  }
  return std::ranges::min(fit, {},
                          [&](Spot spot) { return std::pair(board.gap({spot}, {wanted}), spot); });
}

std::string place_text(const Board& board, Spot spot) {
  if (!board.is_table()) return toml_text(board.label(spot));
  return fmt::format("[{}, {}]", units_in(spot.point().x), units_in(spot.point().y));
}

std::string starter_forces(const RuleSet& rules, const PublicRules& public_rules) {
  const Board& board = public_rules.board;
  const Spot blue = starter_place(public_rules, 1, 2);
  const Spot red = starter_place(public_rules, 7, 6, blue);
  return fmt::format(R"(
[[objective]]
name = "The middle"
at = {}
points = 1

{}[[unit]]
id = "b1"              # which no enemy is ever told
side = "blue"
name = "Blue vanguard" # for an enemy that examines it
at = {}
traits = []
# strength, movement, fire_range, type, formation and arrives may be given too.
# So may what is printed on its counter: factors = "6-4-8", and back_factors.

[[unit]]
id = "r1"
side = "red"
name = "Red rearguard"
at = {}
)",
                     place_text(board, starter_place(public_rules, 4, 4)),
                     choices("Traits", rules.traits.names), place_text(board, blue),
                     place_text(board, red));
}

}  // namespace

ChosenRules choose_rules(std::vector<std::string> names, const FindRules& find_rules) {
  std::vector<RuleSource> sources;
  const auto gather = [&](const std::string& name) {
    TomlFile file({"--rules", "rules = " + toml_text(name)});
    auto source = gather_named_rules(file.root()["rules"], find_rules);
    if (source) return std::move(*source);
    throw InputError("vedette: " + file.first_fault());
  };
  sources.reserve(names.size() + 1);
  for (const std::string& name : names) sources.push_back(gather(name));
  if (sources.at(0).is_add_on) {
    names.insert(names.begin(), sources[0].tested_on);
    sources.insert(sources.begin(), gather(names[0]));
  }
  const RuleSet base = read_rule_set(std::span(sources).first(1));
  for (const RuleSource& source : std::span(sources).subspan(1)) {
    const auto lack = source.is_add_on ? what_is_lacking(source, base)
                                       : source.name + " is a base; name only one, and first";
    if (lack) throw InputError("vedette: " + *lack);
  }
  return {std::move(names), sources.back().title, read_rule_set(sources)};
}

std::string write_starter(const ChosenRules& chosen, const FindRules& find_rules,
                          const std::string& map) {
  const RuleSet& rules = chosen.rules;
  std::string text =
      starter_heading(chosen) + "\n" + choices("Terrain", rules.movement_costs.terrain.names);
  if (rules.table) {
    const auto [on_the_table, ground_scale] = scaled(chosen, find_rules);
    std::string tables = map.empty() ? starter_table(on_the_table) : map;
    text += tables.insert(tables.find('\n') + 1, ground_scale);
  } else {
    text += map.empty() ? starter_hexes(rules) : map;
  }
  if (has_plain_sight(rules)) text += starter_for_own_game(rules);
  text += R"(
# A picture of the printed map, to lie under it.
# [map.picture]
# file = "map.jpg"

# In order of play.
)" + choices("A side's traits", rules.side_traits.names) +
          R"([[side]]
id = "blue"
name = "Blue"
intelligence = "Only this side reads this."

[[side]]
id = "red"
name = "Red"
)";
  return text + starter_forces(rules, read_scenario({"new.toml", text}, find_rules)->public_rules);
}

}  // namespace vedette
