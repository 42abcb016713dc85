#include "rules/formats/common_keys.hpp"

#include <limits>

#include <fmt/core.h>

#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// `true` or `false` switches them, and a table also says how they work.
void read_zones_of_control(const TomlValue& value, const RuleSet& rules,
                           const LengthParser& lengths, Options& options) {
  if (!value.is_table()) {
    options.has_zones_of_control = value.boolean().value_or(options.has_zones_of_control);
    return;
  }
  const TomlValue table = value.table(
      {"on", "range", "not_from", "ignored_by", "not_into", "not_out_of", "not_across"});
  options.has_zones_of_control = table["on"].boolean().value_or(true);
  ZonesOfControl& zones = options.zones_of_control;
  const std::optional<Length> range = lengths.range(number_in(table["range"]));
  if (range == 0) table["range"].fault("a zone with no range stops nobody; give it 1 or more");
  zones.range = range.value_or(zones.range);
  const auto read_tags = [&](const char* key, const auto& vocabulary, const char* kind,
                             auto& tags) {
    if (table[key]) tags = table[key].tags(vocabulary, kind);
  };
  read_tags("not_from", rules.traits, "unit trait", zones.not_from);
  read_tags("ignored_by", rules.traits, "unit trait", zones.ignored_by);
  read_tags("not_into", rules.movement_costs.terrain, "terrain", zones.not_into);
  read_tags("not_out_of", rules.movement_costs.terrain, "terrain", zones.not_out_of);
  if (table["not_across"]) zones.not_across.clear();
  for (const TomlValue& item : table["not_across"].list()) {
    if (const auto feature = item.one_of(rules.hexside_features, "hexside feature"))
      zones.not_across.push_back(rules.hexside_features[*feature]);
  }
}

}  // namespace

void check_format(TomlFile& file) {
  using Limits = std::numeric_limits<std::int64_t>;
  const TomlValue value = file.root()["format"].required("1");
  const std::int64_t format = value.integer(Limits::min(), Limits::max()).value_or(1);
  if (format == 1) return;
  value.fault(
      fmt::format("this version of Vedette reads format 1, not {}; correct it or upgrade", format));
  file.throw_if_faulty();
}

TomlValue number_in(const TomlValue& setting) {
  if (!setting.is_table()) return setting;
  setting.table({"value", "assumed"})["assumed"].boolean();
  return setting["value"].required("1").called(setting.key());
}

std::optional<std::uint32_t> read_count(const TomlValue& value, std::int64_t least,
                                        std::int64_t most) {
  const auto count = value.integer(least, most);
  return count ? std::optional(static_cast<std::uint32_t>(*count)) : std::nullopt;
}

std::optional<Movement> read_movement(const TomlValue& value, double least) {
  const auto points = value.number(least, most_movement);
  return points ? std::optional(Movement::from_points(*points)) : std::nullopt;
}

std::optional<std::uint32_t> read_strength(const TomlValue& value) {
  return read_count(value, 0, most_strength);
}

std::vector<TomlValue> at_most(std::size_t limit, const TomlValue& list) {
  std::vector<TomlValue> items = list.list();
  if (items.size() <= limit) return items;
  items[limit].fault(fmt::format("a scenario has at most {} {}s, and this one has {}", limit,
                                 list.key(), items.size()));
  items.erase(items.begin() + static_cast<std::ptrdiff_t>(limit), items.end());
  return items;
}

std::vector<std::pair<TomlValue, TomlValue>> named_entries_in(const TomlValue& table) {
  auto rows = table.entries();
  std::vector<std::string> ids;
  for (const auto& [id, row] : rows) {
    if (!row.is_false()) ids.push_back(id.key());
  }
  std::erase_if(rows, [&](const auto& entry) {
    if (entry.second.is_false())
      entry.first.fault_unknown(entry.first.key(), ids, "row to switch off called");
    return entry.second.is_false();
  });
  return rows;
}

std::optional<SideIndex> read_side_id(const TomlValue& value, const Scenario& scenario) {
  const auto id = value.required(R"("blue")").identifier();
  if (!id || scenario.sides.empty()) return std::nullopt;
  if (const auto side = scenario.find_side(*id)) return side;
  const auto is_meant = [&](const Side& side) {
    return folded(side.id) == folded(*id) || folded(side.name) == folded(*id);
  };
  if (std::ranges::count_if(scenario.sides, is_meant) == 1) {
    return scenario.find_side(std::ranges::find_if(scenario.sides, is_meant)->id);
  }
  std::vector<std::string> ids;
  ids.reserve(scenario.sides.size());
  for (const Side& side : scenario.sides) ids.push_back(side.id);
  value.fault_unknown(*id, ids, "side");
  return std::nullopt;
}

void read_options(const TomlValue& table, const RuleSet& rules, const LengthParser& lengths,
                  Options& options) {
  const SightRules& sight = rules.sight;
  std::vector<std::string> keys;
  const auto read_flag = [&](const char* key, bool& flag) {
    flag = table[keys.emplace_back(key)].boolean().value_or(flag);
  };
  const auto read_hexes = [&](const char* key, std::uint32_t& range) {
    range = read_count(number_in(table[keys.emplace_back(key)]), 0, longest_range_in_hexes)
                .value_or(range);
  };
  if (std::holds_alternative<OperationalRules>(sight)) {
    read_flag("vantage_sees_into_villages", options.vantage_sees_into_villages);
  } else if (std::holds_alternative<TacticalRules>(sight)) {
    read_hexes("day_range", options.day_range);
    read_hexes("night_range", options.night_range);
    read_hexes("limited_range", options.limited_range);
    read_flag("height_extends_range", options.height_extends_range);
  }
  keys.insert(keys.end(), {"unobserved_stacks", "stacking_limit", "mandatory_combat", "combat",
                           "zones_of_control"});
  table.table(keys);
  options.unobserved_stacks = table["unobserved_stacks"]
                                  .tag(unobserved_stacks_names(), "setting")
                                  .value_or(options.unobserved_stacks);
  options.stacking_limit =
      read_count(number_in(table["stacking_limit"]), 0, 1000).value_or(options.stacking_limit);
  options.mandatory_combat = table["mandatory_combat"].boolean().value_or(options.mandatory_combat);
  read_combat_option(table["combat"], options);
  read_zones_of_control(table["zones_of_control"], rules, lengths, options);
}

void read_combat_option(const TomlValue& value, Options& options) {
  const std::array<std::string, 2> ways{"tables", "referee"};
  if (const auto way = value.one_of(ways, "way to settle combat"))
    options.referee_combat = way == 1;
}

void read_phase_kinds(const TomlValue& table, std::vector<Phase>& kinds) {
  for (const auto& [key, activities] : table.entries()) {
    const std::string name = key.keyword().value_or("");
    if (name == deployment_phase) {
      key.fault(fmt::format("{} comes before the first turn; pick another name", quote(name)));
    }
    std::erase_if(kinds, [&](const Phase& kind) { return kind.name == name; });
    kinds.push_back({name, activities.tags(activity_names(), "activity")});
  }
}

void read_phases(const TomlValue& list, const std::vector<Phase>& kinds,
                 std::vector<Phase>& phases) {
  if (!list) return;
  const std::vector<TomlValue> items = list.list();
  if (items.empty() || items.size() > 32) {
    list.fault(R"(a turn has 1 to 32 phases, as in phases = ["movement", "combat"])");
    return;
  }
  std::vector<std::string> names;
  names.reserve(kinds.size());
  for (const Phase& kind : kinds) names.push_back(kind.name);
  phases.clear();
  for (const TomlValue& item : items) {
    if (const auto index = item.one_of(names, "phase")) phases.push_back(kinds[*index]);
  }
}

std::optional<std::string> read_condition(const TomlValue& value, const ConditionKind& kind,
                                          const LengthParser& lengths) {
  if (kind.is_length && (!value.is_text() || value.keyword() != no_length)) {
    const auto length = lengths.range(value);
    return length ? std::optional(fmt::format("{}", units_in(*length))) : std::nullopt;
  }
  auto word = value.word();
  if (!word || kind.is_length || std::ranges::count(kind.values, *word) > 0) return word;
  value.fault_unknown(*word, kind.values, kind.name);
  return std::nullopt;
}

Conditions read_conditions(const TomlValue& table, const RuleSet& rules,
                           const LengthParser& lengths, std::vector<std::string> other_keys) {
  Conditions conditions;
  for (const ConditionKind& kind : rules.conditions) {
    other_keys.push_back(kind.name);
    if (const auto value = read_condition(table[kind.name], kind, lengths))
      conditions.push_back({kind.name, *value});
  }
  table.table(other_keys);
  return conditions;
}

}  // namespace vedette
