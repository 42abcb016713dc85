#include "rules/formats/scenario/own_rules.hpp"

#include <fmt/format.h>

#include "rules/formats/common_keys.hpp"
#include "rules/formats/toml/toml_writing.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// Adds any new names to `terrain`.
std::string terrain_table(const TomlValue& table, Vocabulary<Terrain>& terrain) {
  std::string text = "[terrain]\n";
  std::set<std::string> listed;
  for (const auto& [key, cost] : table.entries()) {
    const std::string name = folded(key.keyword().value_or(""));
    const bool is_impassable = cost.is_text() && cost.keyword() == "impassable";
    if (cost.is_text() && !is_impassable) {
      cost.fault(R"(give what it costs to enter, as in woods = 2, or "impassable")");
      continue;
    }
    const auto points = is_impassable ? std::optional(0.0) : cost.number(0.01, most_movement);
    if (name.empty() || !points) continue;
    if (!listed.insert(name).second) {
      key.fault(fmt::format("{} is listed twice; remove one", quote(name)));
    } else if (!terrain.find(name) && terrain.names.size() == TerrainSet::capacity) {
      key.fault(fmt::format("with the rule set's, there are at most {} kinds of terrain",
                            TerrainSet::capacity));
    } else {
      if (!terrain.find(name)) terrain.names.push_back(name);
      text += toml_key(name) +
              (is_impassable ? ".impassable = true\n" : fmt::format(".move_cost = {}\n", *points));
    }
  }
  return text;
}

/// Writes the rows of the plain sight rule.
class PlainSight {
 public:
  PlainSight(const TomlValue& table, const Scenario& scenario, const Vocabulary<Terrain>& terrain)
      : table_(table.table(
            {"range", "night_range", "blocks", "hides", "hidden_within", "examine_within"})),
        scenario_(scenario),
        terrain_(terrain) {}

  std::string text() const {
    std::string text = "[sight]\n";
    if (table_["blocks"]) text += "blocking = " + blocking() + "\n";
    const std::optional<std::string> hiding =
        table_["hides"] ? std::optional(list_of(terrain_in("hides"))) : std::nullopt;
    if (hiding) text += "cover = " + *hiding + "\n";
    text += "[rule]\n";
    if (const auto range = length("range")) text += "sight-range.range = " + *range + "\n";
    if (const auto range = length("night_range")) text += "night-range.cap = " + *range + "\n";
    if (const auto range = length("examine_within"))
      text += "examine-range.recognises = " + *range + "\n";
    const bool hides_nothing = hiding == "[]";
    if (hides_nothing) text += "hiding-terrain = false\n";
    if (hiding && !hides_nothing) text += "hiding-terrain.when.target_in = " + *hiding + "\n";
    if (const auto range = length("hidden_within")) {
      const std::string unless =
          R"(.unless = { target_marked = "fired", within = )" + *range + " }\n";
      text += (hides_nothing ? "" : "hiding-terrain" + unless) + "dug-in" + unless;
    }
    return text;
  }

 private:
  TerrainSet terrain_in(const char* key) const { return table_[key].tags(terrain_, "terrain"); }

  std::string list_of(TerrainSet kinds) const {
    std::vector<std::string> names = terrain_.names_in(kinds);
    std::ranges::transform(names, names.begin(), toml_text);
    return fmt::format("[{}]", fmt::join(names, ", "));
  }

  /// On a table, raised ground blocks by its height, and is not listed.
  std::string blocking() const {
    return list_of(terrain_in("blocks") - std::get<LineRules>(scenario_.rules.sight).raised);
  }

  /// A rule file's plain numbers are in its own measure, so on a table this names the unit.
  std::optional<std::string> length(const char* key) const {
    const std::optional<Length> read = LengthParser(scenario_).range(table_[key]);
    if (!read) return std::nullopt;
    if (!scenario_.scale) return fmt::to_string(*read / whole_length);
    return toml_text(Measure{units_in(*read), scenario_.scale->unit}.text());
  }

  TomlValue table_;
  const Scenario& scenario_;
  const Vocabulary<Terrain>& terrain_;
};

}  // namespace

bool has_plain_sight(const RuleSet& rules) {
  const auto has_row = [&](std::string_view id) {
    return std::ranges::count(rules.book.rules, id, &Rule::id) > 0;
  };
  return std::holds_alternative<LineRules>(rules.sight) &&
         std::ranges::all_of(std::array{"sight-range", "night-range", "hiding-terrain", "dug-in"},
                             has_row);
}

std::optional<SourceFile> own_rules_of(const TomlValue& root, const Scenario& scenario) {
  if (!root["terrain"] && !root["sight"]) return std::nullopt;
  Vocabulary<Terrain> terrain = scenario.rules.movement_costs.terrain;
  std::string text = terrain_table(root["terrain"], terrain);
  if (root["sight"] && has_plain_sight(scenario.rules)) {
    text += PlainSight(root["sight"], scenario, terrain).text();
  } else if (root["sight"]) {
    root["sight"].fault(
        fmt::format(R"({} has its own rules of sight; remove this, or write rules = "{}")",
                    scenario.rules.name, scenario.rules.table ? "plain-table" : "plain"));
  }
  return SourceFile{"the scenario's [terrain] and [sight]", std::move(text)};
}

}  // namespace vedette
