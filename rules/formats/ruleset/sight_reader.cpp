#include "rules/formats/ruleset/sight_reader.hpp"

#include "rules/formats/common_keys.hpp"

namespace vedette {
namespace {

constexpr int longest_range = 30;

/// A table that is left out switches its rule off.
struct OperationalReader {
  const RuleSet& rules;

  TerrainSet terrain(const TomlValue& list) const {
    return list.required(R"(["woods"])").tags(rules.movement_costs.terrain, "terrain");
  }

  TraitSet traits(const TomlValue& list) const {
    return list.required(R"(["recon"])").tags(rules.traits, "unit trait");
  }

  static int hexes(const TomlValue& value, int least) {
    const auto count = number_in(value.required("1")).integer(least, longest_range);
    return static_cast<int>(count.value_or(0));
  }

  OperationalRules read(const TomlValue& value) const {
    const TomlValue table =
        value.table({"policy", "range", "blocked_by", "post", "rough", "cap", "rocket", "cover",
                     "vantage", "fortification", "reconnaissance", "air", "night", "level"});
    OperationalRules sight;
    read_ranges(table, sight);
    read_cover(table, sight);
    sight.recon = traits(table["reconnaissance"].table({"traits"})["traits"]);
    const TomlValue air = table["air"].table({"traits", "when"});
    sight.air =
        air["traits"].required(R"(["air-observation"])").tags(rules.side_traits, "side trait");
    sight.air_needs = read_conditions(air["when"], rules, {});
    return sight;
  }

  void read_ranges(const TomlValue& table, OperationalRules& sight) const {
    sight.ordinary_post = {{}, hexes(table["range"], 1), terrain(table["blocked_by"])};
    for (const auto& [id, item] : named_entries_in(table["post"])) {
      const TomlValue post = item.table({"terrain", "range", "blocked_by"});
      const TomlValue blockers = post["blocked_by"];
      sight.posts.push_back({terrain(post["terrain"]), hexes(post["range"], 1),
                             blockers ? terrain(blockers) : sight.ordinary_post.blocked_by});
    }
    for (const auto& [id, item] : named_entries_in(table["cap"])) {
      const TomlValue cap = item.table({"when", "range"});
      sight.caps.push_back({read_conditions(cap["when"], rules, {}), hexes(cap["range"], 1)});
    }
    const TomlValue rough = table["rough"].table({"terrain", "shortens_by"});
    sight.rough = terrain(rough["terrain"]);
    sight.rough_shortens_by = hexes(rough["shortens_by"], 0);
    const TomlValue rocket = table["rocket"].table({"traits", "adds", "at_most"});
    sight.rocket = traits(rocket["traits"]);
    sight.rocket_adds = hexes(rocket["adds"], 0);
    sight.rocket_range_at_most = hexes(rocket["at_most"], 1);
  }

  void read_cover(const TomlValue& table, OperationalRules& sight) const {
    const TomlValue cover = table["cover"].table({"static", "moving"});
    sight.static_cover = terrain(cover["static"]);
    sight.moving_cover = terrain(cover["moving"]);
    const TomlValue vantage = table["vantage"].table({"terrain", "sees_into", "within"});
    sight.vantage = terrain(vantage["terrain"]);
    sight.vantage_sees_into = terrain(vantage["sees_into"]);
    sight.vantage_sees_into_within = hexes(vantage["within"], 0);
    sight.fortification = terrain(table["fortification"].table({"terrain"})["terrain"]);
  }
};

/// A list that is left out is empty.
TerrainSet terrain_if_any(const TomlValue& list, const RuleSet& rules) {
  return list.tags(rules.movement_costs.terrain, "terrain");
}

TacticalRules read_tactical(const TomlValue& value, const RuleSet& rules) {
  const TomlValue table =
      value.table({"policy", "limiting", "light", "hedges", "night", "swamp", "height", "level"});
  TacticalRules sight;
  sight.obstacles.blocking = terrain_if_any(table["limiting"], rules);
  sight.obstacles.thinning = terrain_if_any(table["light"], rules);
  for (const TomlValue& item : table["hedges"].list()) {
    const auto feature = item.one_of(rules.hexside_features, "hexside feature");
    if (feature) sight.obstacles.hedges.push_back(rules.hexside_features[*feature]);
  }
  sight.night = rules.night;
  const TomlValue swamp = table["swamp"].table({"terrain", "within"});
  sight.engulfing = OperationalReader{rules}.terrain(swamp["terrain"]);
  sight.engulfed_range = OperationalReader::hexes(swamp["within"], 0);
  const TomlValue height = table["height"].table({"adds", "per_metres"});
  sight.height_adds = OperationalReader::hexes(height["adds"], 0);
  sight.height_step =
      static_cast<int>(number_in(height["per_metres"].required("20")).integer(1, 1000).value_or(1));
  return sight;
}

GradedRules read_graded(const TomlValue& value, const RuleSet& rules, const LengthParser& lengths) {
  const TomlValue table =
      value.table({"policy", "raised", "concealing", "obscuring", "level_within",
                   "looks_out_within", "awareness", "evasion", "night", "level"});
  GradedRules sight;
  sight.raised = terrain_if_any(table["raised"], rules);
  sight.concealing = terrain_if_any(table["concealing"], rules);
  sight.obscuring = terrain_if_any(table["obscuring"], rules);
  sight.level_within = lengths.length(number_in(table["level_within"])).value_or(0);

  sight.looks_out_within = lengths.length(number_in(table["looks_out_within"]));

  const TomlValue awareness = table["awareness"].table({"higher", "dimming", "dimmed"});
  sight.dimming = terrain_if_any(awareness["dimming"], rules);
  sight.awareness_when_higher =
      length_of(number_in(awareness["higher"]).number(0, 100).value_or(1));
  sight.awareness_when_dimmed = length_of(number_in(awareness["dimmed"]).number(0, 1).value_or(1));

  const std::vector<std::string>& grades = grade_names().names;
  const TomlValue evasion = table["evasion"].table(std::span(grades).subspan(1));
  for (std::size_t grade = 1; grade < grades.size(); ++grade) {
    const TomlValue number = number_in(evasion[grades[grade]].required("0"));
    sight.evasion.at(grade) = static_cast<int>(number.integer(-100, 100).value_or(0));
    if (number && grade > 1 && sight.evasion.at(grade) < sight.evasion.at(grade - 1)) {
      number.fault("this is less than the evasion of a better grade; raise it");
    }
  }
  return sight;
}

Depths read_depths(const TomlValue& table, const RuleSet& rules, const LengthParser& lengths) {
  Depths depths;
  for (const auto& [name, value] : table.entries()) {
    if (name.key() == "assumed" && value.boolean()) continue;
    const auto terrain = name.tag(rules.movement_costs.terrain, "terrain");
    const auto depth = lengths.length(number_in(value), true);
    if (terrain && depth) depths[*terrain] = *depth;
  }
  return depths;
}

LineRules read_lines(const TomlValue& value, const RuleSet& rules, const LengthParser& lengths) {
  const TomlValue table =
      rules.table ? value.table({"policy", "blocking", "cover", "night", "level", "raised",
                                 "screens", "screening_troops", "depth", "company_within"})
                  : value.table({"policy", "blocking", "cover", "night", "level"});
  return {terrain_if_any(table["raised"], rules),
          terrain_if_any(table["blocking"], rules),
          terrain_if_any(table["cover"], rules),
          terrain_if_any(table["screens"], rules),
          table["screening_troops"].tags(rules.traits, "unit trait"),
          rules.table ? read_depths(table["depth"], rules, lengths) : Depths()};
}

}  // namespace

SightRules read_sight(const TomlValue& value, const RuleSet& rules, const LengthParser& lengths) {
  if (rules.table) {
    const std::array<std::string, 2> policies{"graded", "lines"};
    const auto policy =
        value["policy"].required(R"("graded")").one_of(policies, "sight policy for a table");
    return policy == 1 ? SightRules(read_lines(value, rules, lengths))
                       : read_graded(value, rules, lengths);
  }
  const std::array<std::string, 3> policies{"operational", "tactical", "lines"};
  const auto policy = value["policy"].required(R"("operational")").one_of(policies, "sight policy");
  if (policy == 1) return read_tactical(value, rules);
  if (policy == 2) return read_lines(value, rules, lengths);
  return OperationalReader{rules}.read(value);
}

SightRules sight_under(const Options& options, SightRules sight) {
  if (auto* operational = std::get_if<OperationalRules>(&sight)) {
    if (!options.vantage_sees_into_villages) operational->vantage_sees_into = {};
  } else if (auto* tactical = std::get_if<TacticalRules>(&sight)) {
    tactical->day_range = static_cast<int>(options.day_range);
    tactical->night_range = static_cast<int>(options.night_range);
    tactical->limited_range = static_cast<int>(options.limited_range);
    if (!options.height_extends_range) tactical->height_adds = 0;
  }
  return sight;
}

TerrainSet cover_under(const SightRules& sight) {
  return std::visit(
      Overloaded{[](const OperationalRules& rules) { return rules.static_cover; },
                 [](const TacticalRules& rules) {
                   return rules.obstacles.blocking | rules.obstacles.thinning | rules.engulfing;
                 },
                 [](const GradedRules& rules) { return rules.concealing | rules.obscuring; },
                 [](const LineRules& rules) { return rules.cover; }},
      sight);
}

}  // namespace vedette
