#include "rules/formats/ruleset/rule_file.hpp"

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/formats/ruleset/combat_reader.hpp"
#include "rules/formats/ruleset/costs_reader.hpp"
#include "rules/formats/ruleset/rule_listing.hpp"
#include "rules/formats/ruleset/rulebook_reader.hpp"
#include "rules/formats/ruleset/sight_reader.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// A halted move stops within this distance of the base that it meets.
constexpr Length least_contact = 16;

void add_name(const TomlValue& value, std::vector<std::string>& names) {
  const auto name = value.word();
  if (!name) return;
  if (std::ranges::find(names, *name) != names.end()) {
    value.fault(fmt::format("{} is listed twice; remove one", quote(*name)));
  } else if (names.size() == TerrainSet::capacity) {
    value.fault(fmt::format("{} is one too many; a list holds {}", quote(*name), names.size()));
  } else {
    names.push_back(*name);
  }
}

std::vector<std::string> read_names(const TomlValue& list) {
  std::vector<std::string> names;
  for (const TomlValue& item : list.list()) add_name(item, names);
  return names;
}

void read_heights(const TomlValue& terrain, const LengthParser& lengths, RuleSet& rules) {
  for (const auto& [name, table] : terrain.entries()) {
    const auto kind = table["height"]
                          ? rules.movement_costs.terrain.find(name.keyword().value_or(""))
                          : std::nullopt;
    if (kind)
      rules.table->heights[*kind] = lengths.length(number_in(table["height"]), true).value_or(0);
  }
}

/// Returns the length parser for the rest of the file.
LengthParser read_kind_of_board(const TomlValue& root, const std::optional<Scale>& scale,
                                RuleSet& rules) {
  const std::array<std::string, 2> boards{"hex", "table"};
  if (root["board"].required(R"("hex")").one_of(boards, "board") != 1) {
    if (root["table"]) root["table"].fault(R"(this is for rule sets with board = "table")");
    return {};
  }
  const TomlValue keys = root["table"].required("[table]").table(
      {"measure", "contact", "stride", "step", "objective_radius"});
  TableRules& table = rules.table.emplace();
  table.measure = read_length_unit(keys["measure"].required(R"("inch")")).value_or(table.measure);
  const LengthParser lengths(table.measure, scale);
  const auto length = [&](const char* key) {
    return lengths.length(number_in(keys[key].required("1")), true).value_or(1);
  };
  table.gauge = {std::max(length("contact"), least_contact), length("stride"), length("step")};
  table.objective_radius = length("objective_radius");
  return lengths;
}

std::vector<ConditionKind> read_condition_kinds(const TomlValue& table,
                                                const LengthParser& lengths) {
  std::vector<ConditionKind> kinds;
  for (const auto& [name, values] : table.entries()) {
    if (name.key() == "change" || name.key() == "turn" || name.key() == "dice") {
      name.fault(
          fmt::format("scenarios use {} for their schedule; pick another name", quote(name.key())));
    }
    if (values.is_table()) {
      ConditionKind& kind =
          kinds.emplace_back(name.identifier().value_or(""), std::vector<std::string>(), true);
      values.table({"length", "assumed"})["assumed"].boolean();
      kind.values = {read_condition(values["length"].required("12"), kind, lengths).value_or("0")};
      continue;
    }
    if (values.list().empty()) values.fault("a condition needs at least one value, its default");
    kinds.push_back({name.identifier().value_or(""), read_names(values)});
  }
  return kinds;
}

RangeByTrait read_ranges_by_trait(const TomlValue& table, const RuleSet& rules,
                                  const LengthParser& lengths) {
  RangeByTrait ranges;
  for (const auto& [name, value] : table.entries()) {
    if (name.key() == "assumed" && value.boolean()) continue;
    const Length range = lengths.range(number_in(value)).value_or(0);
    if (name.key() == "default") {
      ranges.ordinary = range;
    } else if (const auto trait = name.tag(rules.traits, "unit trait")) {
      ranges.by_trait.emplace_back(*trait, range);
    }
  }
  return ranges;
}

void read_default_unit(const TomlValue& value, const LengthParser& lengths, RuleSet& rules) {
  const TomlValue table =
      value.table({"type", "type_from_traits", "strength", "movement", "fire_range",
                   "barrage_range", "base", "height", "awareness"});
  if (rules.table) {
    for (const char* key : {"base", "height"}) table[key].required("1");
  }
  lengths.read_figure(table, rules.unit.figure);
  rules.unit.fire_range = read_ranges_by_trait(table["fire_range"], rules, lengths);
  rules.unit.barrage_range = read_ranges_by_trait(table["barrage_range"], rules, lengths);
  rules.unit.type = table["type"].required(R"("infantry")").keyword().value_or("");
  rules.unit.strength = read_strength(number_in(table["strength"].required("1"))).value_or(0);
  rules.unit.movement =
      lengths.movement(number_in(table["movement"].required("6"))).value_or(Movement{});
  for (const TomlValue& item : table["type_from_traits"].list()) {
    const auto trait = item.tag(rules.traits, "unit trait");
    if (trait) rules.unit.type_from_traits.push_back(rules.traits.name(*trait));
  }
}

}  // namespace

RuleSet read_rule_set(std::span<const RuleSource> sources, const std::optional<Scale>& scale) {
  const std::unique_ptr<TomlFile> file = merged(sources);
  const TomlValue root = file->root().table(
      {"format",       "name",   "title",      "extends", "board",  "phases",   "turns",
       "hexsides",     "traits", "conditions", "options", "unit",   "stacking", "terrain",
       "road",         "sight",  "phase",      "combat",  "table",  "crossing", "sharing",
       "faces_travel", "marker", "action",     "rule",    "expect", "assumes"});

  for (const TomlValue& assumption : root["assumes"].list()) assumption.text();

  RuleSet rules;
  rules.name = sources.front().name;
  rules.title = sources.front().title;
  for (const RuleSource& add_on : sources.subspan(1)) rules.add_ons.push_back(add_on.name);
  const LengthParser lengths = read_kind_of_board(root, scale, rules);
  read_phase_kinds(root["phase"].required("[phase]"), rules.phase_kinds);
  read_phases(root["phases"].required(R"(["movement"])"), rules.phase_kinds, rules.phases);
  rules.turns = read_count(number_in(root["turns"].required("10")), 1, most_turns).value_or(1);
  rules.hexside_features = read_names(root["hexsides"]);
  const TomlValue traits = root["traits"].table({"unit", "side"});
  rules.traits.names = read_names(traits["unit"]);
  rules.side_traits.names = read_names(traits["side"]);
  rules.conditions = read_condition_kinds(root["conditions"], lengths);
  read_default_unit(root["unit"].required("[unit]"), lengths, rules);
  rules.never_on_top =
      root["stacking"].table({"never_on_top"})["never_on_top"].tags(rules.traits, "unit trait");
  const TomlValue terrain = root["terrain"].required("[terrain]");
  for (const auto& [name, table] : terrain.entries())
    add_name(name, rules.movement_costs.terrain.names);
  read_movement_costs(root, rules);
  if (rules.table) read_heights(root["terrain"], lengths, rules);
  rules.night = read_conditions(root["sight"]["night"], rules, lengths);
  rules.sight = read_sight(root["sight"].required("[sight]"), rules, lengths);
  if (std::holds_alternative<GradedRules>(rules.sight)) root["unit"]["awareness"].required("12");
  if (std::holds_alternative<TacticalRules>(rules.sight)) {
    const TomlValue options = root["options"].required("[options]");
    for (const char* key : {"day_range", "night_range", "limited_range"})
      options[key].required("3");
  }
  read_options(root["options"], rules, lengths, rules.options);
  rules.combat = read_combat(root["combat"], rules);
  read_rulebook(root, lengths, rules);
  file->throw_if_faulty();
  rules.settings = settings_in(root);
  rules.file = as_one_file(root);
  return rules;
}

RuleSet read_rule_file(const SourceFile& source, const FindRules& find_rules) {
  const std::vector<RuleSource> sources = gather_for_testing(source, find_rules);
  RuleSet rules = read_rule_set(std::span(sources).first(1));
  if (sources.size() == 1) return rules;
  if (const auto lack = what_is_lacking(sources.back(), rules)) {
    throw InputError(
        fmt::format("{}: {}; name another in tested_on", printable(source.name), *lack));
  }
  rules = read_rule_set(sources);
  rules.name = sources.back().name;
  rules.title = sources.back().title;
  rules.settings = settings_in(merged(std::span(sources).last(1))->root());
  return rules;
}

}  // namespace vedette
