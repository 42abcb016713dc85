#include "rules/formats/scenario_file.hpp"

#include <limits>

#include <fmt/core.h>

#include "rules/board/quoting.hpp"
#include "rules/formats/common_keys.hpp"
#include "rules/formats/forces_reader.hpp"
#include "rules/formats/map_reader.hpp"
#include "rules/formats/rule_file.hpp"
#include "rules/formats/sides_reader.hpp"
#include "rules/formats/sight_reader.hpp"

namespace vedette {
namespace {

constexpr std::int64_t longest_clock_seconds = std::int64_t{365} * 24 * 60 * 60;

std::optional<SourceFile> find_named_rules(const TomlValue& value, const FindRules& find_rules) {
  const auto name = value.text(4096);
  if (!name) return std::nullopt;
  if (auto found = find_rules(*name)) return found;
  if (name->find_first_of("./") != std::string::npos) {
    value.fault(
        fmt::format("cannot read the rule file {}; a path starts from the scenario's "
                    "folder, and an uploaded scenario can name only bundled rule sets",
                    quote(*name)));
    return std::nullopt;
  }
  const auto keyword = value.keyword();
  if (!keyword) return std::nullopt;
  if (auto found = find_rules(*keyword)) return found;
  value.fault_unknown(*keyword, names_of(bundled_rules()), "rule set");
  return std::nullopt;
}

std::optional<SourceFile> read_rules(const TomlValue& value, const FindRules& find_rules,
                                     Scenario& scenario) {
  const std::vector<TomlValue> names = value.required(R"("operational-hex")").list();
  if (value && names.empty()) value.fault(R"(name a rule set, as in rules = "operational-hex")");
  if (names.empty()) return std::nullopt;
  auto source = find_named_rules(names.front(), find_rules);
  if (names.size() > 1) names[1].fault("this version has no add-ons; name one rule set");
  if (!source) return std::nullopt;
  scenario.rules = read_rule_file(*source);
  scenario.rule_texts = {source->text};
  return source;
}

/// A rule set for a table is read a second time, now that its lengths can be converted.
bool fit_rules_to_map(const TomlValue& map, const SourceFile& rule_file, Scenario& scenario) {
  if (!is_right_kind_of_map(map, scenario.rules)) return false;
  if (!scenario.rules.table) return true;
  scenario.scale = read_scale(map, scenario.rules);
  if (scenario.scale) scenario.rules = read_rule_file(rule_file, scenario.scale);
  return scenario.scale.has_value();
}

void read_settings(const TomlValue& root, Scenario& scenario) {
  using Limits = std::numeric_limits<std::int64_t>;
  const RuleSet& rules = scenario.rules;
  scenario.title = root["title"].text().value_or("Untitled");
  scenario.description = root["description"].text(20'000).value_or("");
  scenario.turns = read_count(root["turns"], 1, most_turns).value_or(rules.turns);
  scenario.seed = root["seed"].integer(Limits::min(), Limits::max());
  const TomlValue victory = root["victory"].table({"losses_per_point"});
  scenario.losses_per_point = read_strength(victory["losses_per_point"]).value_or(0);
  scenario.options = rules.options;
  read_options(root["options"], rules.sight, scenario.options);
  read_combat_option(root["combat"], scenario.options);
  scenario.sight = sight_under(scenario.options, rules.sight);
}

void read_sequence(const TomlValue& root, Scenario& scenario) {
  Theatre& theatre = scenario.theatre;
  std::vector<Phase> kinds = scenario.rules.phase_kinds;
  read_phase_kinds(root["phase"], kinds);
  for (const Phase& usual : scenario.rules.phases) {
    theatre.phases.push_back(*std::ranges::find(kinds, usual.name, &Phase::name));
  }
  read_phases(root["phases"], kinds, theatre.phases);
  const std::array<std::string, 2> ways{"in-turn", "at-once"};
  theatre.at_once = root["play"].one_of(ways, "way to play") == 1;
  theatre.review = root["review"].boolean().value_or(false);
  scenario.clock_seconds = read_count(root["clock_seconds"], 0, longest_clock_seconds).value_or(0);
}

void read_condition_dice(const TomlValue& table, Scenario& scenario) {
  std::vector<std::string> names;
  for (const ConditionKind& kind : scenario.rules.conditions) {
    names.push_back(kind.name);
    const TomlValue faces = table[kind.name];
    if (faces && faces.list().empty()) faces.fault("list a value for each face of the die");
    ConditionKind die{kind.name, {}};
    for (const TomlValue& face : faces.list()) {
      die.values.push_back(kind.values[face.one_of(kind.values, kind.name).value_or(0)]);
    }
    if (!die.values.empty()) scenario.condition_dice.push_back(std::move(die));
  }
  table.table(names);
}

void read_weather(const TomlValue& table, Scenario& scenario) {
  const RuleSet& rules = scenario.rules;
  Conditions defaults;
  for (const ConditionKind& kind : rules.conditions)
    defaults.push_back({kind.name, kind.values[0]});
  scenario.conditions = overlaid(defaults, read_conditions(table, rules, {"change", "dice"}));
  read_condition_dice(table["dice"], scenario);
  std::uint32_t last_turn = 1;
  for (const TomlValue& change : table["change"].list()) {
    const Conditions changed = read_conditions(change, rules, {"turn"});
    const auto turn = read_count(change["turn"].required("3"), 2, most_turns);
    if (!turn) continue;
    if (*turn <= last_turn) {
      change["turn"].fault(
          fmt::format("turn {} is listed after turn {}; give one change for a turn, in order",
                      *turn, last_turn));
    }
    scenario.schedule[last_turn = *turn] = changed;
  }
}

void read_objectives(const TomlValue& list, Scenario& scenario) {
  for (const TomlValue& item : list.list()) {
    const Board& board = scenario.board();
    const TomlValue table = board.is_table() ? item.table({"name", "at", "points", "radius"})
                                             : item.table({"name", "at", "points"});
    const std::string name = table["name"].text().value_or("");
    const auto points = read_count(table["points"], 1, 1000).value_or(1);
    const auto at = read_spot(table["at"].required(example_spot(board)), board, "an objective");
    const Length radius = board.is_table() ? Ruler(scenario)
                                                 .length(table["radius"])
                                                 .value_or(scenario.rules.table->objective_radius)
                                           : 0;
    if (!at) continue;
    scenario.objectives.push_back({name.empty() ? board.label(*at) : name, *at, points, radius});
  }
}

void publish_rules(Scenario& scenario) {
  const RuleSet& rules = scenario.rules;
  Theatre& theatre = scenario.theatre;
  theatre.going = rules.going;
  theatre.never_on_top = rules.traits.names_in(rules.never_on_top);
  theatre.traits = rules.traits.names;
  theatre.conditions = rules.conditions;
  theatre.cover = cover_under(rules.sight);
  theatre.usual_figure = rules.unit.figure;
  if (rules.combat.needs_line) {
    const auto* tactical = std::get_if<TacticalRules>(&rules.sight);
    theatre.line_of_fire = tactical != nullptr ? tactical->obstacles : Obstacles();
  }
  theatre.combat_dice = rules.combat.dice;
  theatre.stacking_limit = scenario.options.stacking_limit;
  theatre.mandatory_combat = scenario.options.mandatory_combat;
  theatre.referee_combat = scenario.options.referee_combat;
}

void read_board(const TomlValue& root, Scenario& scenario) {
  std::optional<Board> board = read_map(root["map"].required("[map]"), scenario);
  if (!board) return;
  scenario.theatre.board = std::move(*board);
  read_objectives(root["objective"], scenario);
  read_sides(root, scenario);
  read_forces(root, scenario);
}

}  // namespace

std::shared_ptr<const Scenario> read_scenario(const SourceFile& source,
                                              const FindRules& find_rules) {
  TomlFile file(source);
  check_format(file);
  const TomlValue root =
      file.root().table({"format",        "title",   "description", "rules", "turns",  "phases",
                         "seed",          "options", "conditions",  "map",   "side",   "unit",
                         "objective",     "expect",  "phase",       "play",  "review", "combat",
                         "clock_seconds", "victory", "commander",   "zone"});
  auto scenario = std::make_shared<Scenario>();
  if (const auto rule_file = read_rules(root["rules"], find_rules, *scenario)) {
    const bool map_fits = fit_rules_to_map(root["map"], *rule_file, *scenario);
    read_settings(root, *scenario);
    publish_rules(*scenario);
    read_sequence(root, *scenario);
    read_weather(root["conditions"], *scenario);
    if (map_fits) read_board(root, *scenario);
  }
  file.throw_if_faulty();
  scenario->text = source.text;
  return scenario;
}

}  // namespace vedette
