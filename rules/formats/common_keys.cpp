#include "rules/formats/common_keys.hpp"

#include <limits>

#include <fmt/core.h>

namespace vedette {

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
  return setting["value"].required("1");
}

std::optional<std::uint32_t> read_count(const TomlValue& value, std::int64_t least,
                                        std::int64_t most) {
  const auto count = value.integer(least, most);
  return count ? std::optional(static_cast<std::uint32_t>(*count)) : std::nullopt;
}

std::optional<Movement> read_movement(const TomlValue& value, double least) {
  const auto points = value.number(least, 1'000'000);
  return points ? std::optional(Movement::from_points(*points)) : std::nullopt;
}

std::optional<std::uint32_t> read_strength(const TomlValue& value) {
  return read_count(value, 0, 1'000'000);
}

void read_options(const TomlValue& table, Options& options) {
  table.table({"vantage_sees_into_villages", "unobserved_stacks"});
  options.vantage_sees_into_villages =
      table["vantage_sees_into_villages"].boolean().value_or(options.vantage_sees_into_villages);
  options.unobserved_stacks = table["unobserved_stacks"]
                                  .tag(unobserved_stacks_names(), "setting")
                                  .value_or(options.unobserved_stacks);
}

void read_phases(const TomlValue& list, std::vector<std::string>& phases) {
  if (!list) return;
  const std::array known{std::string(movement_phase), std::string(combat_phase)};
  const std::vector<TomlValue> items = list.list();
  if (items.empty() || items.size() > 32) {
    list.fault(R"(a turn has 1 to 32 phases, as in phases = ["movement", "combat"])");
    return;
  }
  phases.clear();
  for (const TomlValue& item : items)
    phases.push_back(known[item.one_of(known, "phase").value_or(0)]);
}

Conditions read_conditions(const TomlValue& table, const RuleSet& rules,
                           std::string_view other_key) {
  std::vector<std::string> keys;
  Conditions conditions;
  for (const ConditionKind& kind : rules.conditions) {
    keys.push_back(kind.name);
    const auto index = table[kind.name].one_of(kind.values, kind.name);
    if (index) conditions.push_back({kind.name, kind.values[*index]});
  }
  if (!other_key.empty()) keys.emplace_back(other_key);
  table.table(keys);
  return conditions;
}

}  // namespace vedette
