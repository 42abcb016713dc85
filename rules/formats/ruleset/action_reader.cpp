#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/formats/ruleset/rulebook_reader.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

std::vector<std::string> action_keys_for(std::optional<ActionKind> kind) {
  std::vector<std::string> keys{"does", "during", "text", "assumed"};
  const auto add_if = [&](bool applies, std::initializer_list<std::string> more) {
    if (applies || !kind) keys.insert(keys.end(), more);
  };
  const bool makes_a_cloud = kind == ActionKind::smoke || kind == ActionKind::light;
  add_if(kind != ActionKind::examine, {"by", "spends"});
  add_if(kind == ActionKind::mark, {"marks"});
  add_if(kind == ActionKind::search, {"terrain"});
  add_if(makes_a_cloud || kind == ActionKind::search, {"range"});
  add_if(makes_a_cloud, {"across", "count", "per_strength", "wind_dice", "drifts", "lasts"});
  add_if(kind == ActionKind::smoke, {"dense"});
  return keys;
}

Puffs read_puffs(const TomlValue& table, const LengthParser& lengths) {
  const auto count = [&](const char* key, std::int64_t least, std::int64_t most) {
    return read_count(number_in(table[key]), least, most);
  };
  return {lengths.length(number_in(table["across"].required("2")), true).value_or(1),
          count("per_strength", 1, most_strength).value_or(0),
          count("count", 1, 24).value_or(1),
          count("drifts", 0, 24).value_or(0),
          count("wind_dice", 0, 10).value_or(0),
          count("lasts", 1, most_turns).value_or(1),
          table["dense"].boolean().value_or(false)};
}

}  // namespace

Action read_action(const TomlValue& name, const TomlValue& value, const RuleContext& context) {
  const auto& [rules, lengths] = context;
  const auto kind = value["does"].required(R"("mark")").tag(action_kind_names(), "deed");
  const TomlValue table = value.table(action_keys_for(kind));
  table["assumed"].boolean();

  Action action;
  action.name = name.keyword().value_or("");
  action.does = kind.value_or(ActionKind::mark);
  action.text = table["text"].text(longest_rule_text).value_or("");
  action.by = table["by"].tags(rules.traits, "unit trait");
  action.during = table["during"]
                      .required(R"("move")")
                      .tag(activity_names(), "activity")
                      .value_or(action.during);
  action.spends = table["spends"].tag(cost_names(), "cost").value_or(action.spends);
  action.aimed = table["range"] || kind == ActionKind::search || kind == ActionKind::examine;
  action.range = lengths.range(number_in(table["range"])).value_or(0);
  action.terrain = table["terrain"].tags(rules.movement_costs.terrain, "terrain");
  if (kind == ActionKind::mark)
    action.marks = read_own_marker(table["marks"].required(R"("hiding")"), rules.book);
  if (kind != ActionKind::smoke && kind != ActionKind::light) return action;
  if (rules.table) {
    action.puffs = read_puffs(table, lengths);
  } else {
    table["does"].fault(
        "smoke and flares need a free-measure table, and these rules are for hexes");
  }
  return action;
}

Marker read_own_marker(const TomlValue& value, const Rulebook& book) {
  const std::size_t built_in = marker_names().names.size();
  const auto index =
      value.one_of(std::span(book.markers.names).subspan(built_in), "marker under [marker] called");
  return static_cast<Marker>(index ? *index + built_in : 0);
}

}  // namespace vedette
