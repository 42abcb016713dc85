// Each test is written out as a scenario and read back, so it behaves exactly as a scenario would.

#include "rules/formats/scenario/rule_tests.hpp"

#include <fmt/format.h>

#include "rules/formats/length_parser.hpp"
#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/formats/toml/toml_writing.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_rule_tests = 1000;
/// What the scenario calls the file under test.
constexpr std::string_view under_test = "./under-test";

std::string toml_line(const TomlValue& value) {
  if (!value) return "";
  std::vector<std::string> items;
  for (const TomlValue& item : value.list()) {
    const bool is_bare = item.is_number() ||
                         (!item.is_text() && !item.is_table() && !item.is_list() && item.boolean());
    items.push_back(is_bare ? item.as_shown() : toml_text(item.as_shown()));
  }
  return fmt::format("{} = {}\n", toml_text(value.key()),
                     value.is_list() ? fmt::format("[{}]", fmt::join(items, ", ")) : items.front());
}

std::string toml_lines(const TomlValue& table, std::initializer_list<const char*> keys) {
  std::string lines;
  for (const char* key : keys) lines += toml_line(table[key]);
  return lines;
}

/// A `[map]`, and the lines that place the observer and the target on it.
struct Stage {
  std::string map;
  std::array<std::string, 2> places;
};

/// Places the units in the middle column of a three-column map.
Stage stage_on_hexes(const TomlValue& test, const std::array<TomlValue, 2>& units) {
  const auto apart =
      static_cast<int>(test["distance"].integer(1, HexGrid::longest_side - 1).value_or(1));
  const HexGrid grid{3, apart + 1};
  const auto hex_in = [&](int row) { return toml_text(grid.label(grid.at(2, row))); };
  const std::array<int, 2> rows{1, apart + 1};

  std::map<std::string, std::map<std::string, std::string>> lists;
  for (std::size_t index = 0; index < units.size(); ++index) {
    if (const auto terrain = units[index]["in"].keyword())
      lists["terrain"][*terrain] += hex_in(rows[index]) + ",";
    if (units[index]["height"])
      lists["elevation"][units[index]["height"].as_shown()] += hex_in(rows[index]) + ",";
  }
  for (const char* key : {"between_height", "ground_scale"}) {
    if (test[key]) test[key].fault("this is for tests on a table; remove it");
  }
  if (test["between"] && apart == 1)
    test["between"].fault("there is no hex between neighbours; make the distance 2 or more");
  if (const auto terrain = test["between"].keyword())
    lists["terrain"][*terrain] += hex_in(1 + apart / 2) + ",";

  Stage stage{fmt::format("columns = 3\nrows = {}\n", grid.rows),
              {"at = " + hex_in(rows[0]), "at = " + hex_in(rows[1])}};
  for (const auto& [table, entries] : lists) {
    for (const auto& [name, hexes] : entries)
      stage.map += fmt::format("{}.{} = [{}]\n", table, toml_text(name), hexes);
  }
  return stage;
}

std::string area_text(const TomlValue& terrain, const TomlValue& height, Box box) {
  if (height && !terrain) height.fault("this is the height of a piece of terrain; name that too");
  if (!terrain) return "";
  return fmt::format(
      "[[map.area]]\n{0}{1}outline = [[{2}, {3}], [{4}, {3}], [{4}, {5}], [{2}, {5}]]\n",
      toml_line(terrain.called("terrain")), toml_line(height.called("height")),
      units_in(box.least.x), units_in(box.least.y), units_in(box.most.x), units_in(box.most.y));
}

/// Places the units from left to right, each on a patch of terrain no larger than its base.
Stage stage_on_a_table(const TomlValue& test, const std::array<TomlValue, 2>& units,
                       const RuleSet& rules, const Scale& scale) {
  const Length gap = LengthParser(scale.unit, scale).length(test["distance"]).value_or(0);
  const Length base = rules.unit.figure.base;
  const Length margin = 2 * base + rules.table->gauge.step;
  const std::array<Point, 2> centres{{{margin, margin}, {margin + base + gap, margin}}};

  Stage stage{
      fmt::format("kind = 'table'\nwidth = {}\ndepth = {}\n{}", units_in(centres[1].x + margin),
                  units_in(2 * margin), toml_line(test["ground_scale"])),
      {}};
  for (std::size_t index = 0; index < units.size(); ++index) {
    const Point centre = centres[index];
    stage.places[index] = fmt::format("at = [{}, {}]", units_in(centre.x), units_in(centre.y));
    stage.map +=
        area_text(units[index]["in"], units[index]["height"], Box{centre, centre}.grown(base / 2));
  }
  const Length middle = (centres[0].x + centres[1].x) / 2;
  const Length half_width = std::max<Length>(std::min(base, gap / 3) / 2, 1);
  stage.map += area_text(test["between"], test["between_height"],
                         {{middle - half_width, 0}, {middle + half_width, 2 * margin}});
  return stage;
}

std::string scenario_text(const TomlValue& item, std::span<const RuleSource> sources,
                          const RuleSet& rules) {
  const TomlValue test =
      item.table({"observer", "target", "distance", "between", "between_height", "conditions",
                  "ground_scale", "observed", "examined", "located", "needs", "grade"});
  test["distance"].required("6");
  const auto unit_in = [&](const char* key) {
    return test[key].table({"traits", "markers", "in", "height", "facing"});
  };
  const std::array units{unit_in("observer"), unit_in("target")};
  const auto scale = rules.table ? read_scale(test, rules) : std::nullopt;
  if (rules.table && !scale) return "";
  const Stage stage = scale ? stage_on_a_table(test, units, read_rule_set(sources, scale), *scale)
                            : stage_on_hexes(test, units);

  const std::string base = sources.size() > 1 ? toml_text(sources.back().tested_on) + ", " : "";
  std::string text = fmt::format("format = 1\nrules = [{}'{}']\n[conditions]\n", base, under_test);
  for (const auto& [name, value] : test["conditions"].entries()) text += toml_line(value);
  text += "[map]\n" + stage.map;
  const std::array<std::string_view, 2> ids{"observer", "target"};
  for (std::size_t index = 0; index < units.size(); ++index) {
    text += fmt::format("[[side]]\nid = '{0}'\n[[unit]]\nid = '{0}'\nside = '{0}'\n{1}\n{2}",
                        ids[index], stage.places[index],
                        toml_lines(units[index], {"traits", "markers"}));
    // A test's facing is relative to the line towards the other unit.
    const double turned = units[index]["facing"].number(-360, 360).value_or(0);
    const double facing =
        std::fmod((scale ? 90 : 180) + 180 * static_cast<double>(index) + turned, 360);
    if (scale || rules.book.faces_travel) text += fmt::format("facing = {}\n", facing);
  }
  return text + "[[expect]]\nobserver = 'observer'\ntarget = 'target'\n" +
         toml_lines(test, {"observed", "examined", "located", "needs", "grade"});
}

/// Reports a fault in the generated scenario at the test's position. A fault in a rule file keeps
/// its own position.
void pass_on_faults(const InputError& error, const TomlValue& test) {
  const std::string_view report = error.what();
  for (std::size_t start = 0; start < report.size();) {
    const std::string_view line = report.substr(start, report.find('\n', start) - start);
    test.fault(std::string(line.starts_with(':') ? line.substr(line.find(": ") + 2) : line));
    start += line.size() + 1;
  }
}

}  // namespace

bool is_a_rule_file(const SourceFile& source) {
  TomlFile file(source);
  const TomlValue root = file.root();
  return !root["map"] && (root["extends"] || (root["name"] && !root["rules"]));
}

std::vector<std::shared_ptr<const Scenario>> read_rule_tests(const SourceFile& source,
                                                             const FindRules& find_rules) {
  const std::vector<RuleSource> sources = gather_for_testing(source, find_rules);
  const RuleSet rules = read_rule_set(sources);
  const FindRules find_this_too = [&](const std::string& name) {
    if (name == under_test) return std::optional(source);
    return find_rules(name.starts_with("./") ? name.substr(2) : name);
  };

  TomlFile file(source);
  std::vector<std::shared_ptr<const Scenario>> scenarios;
  for (const TomlValue& test : file.root()["expect"].list()) {
    if (scenarios.size() == most_rule_tests) {
      test.fault(fmt::format("a rule file has at most {} tests", most_rule_tests));
      break;
    }
    try {
      const std::string text = scenario_text(test, sources, rules);
      if (text.empty() || !test.is_table()) continue;
      auto scenario = std::make_shared<Scenario>(*read_scenario({"", text}, find_this_too));
      scenario->expectations.front().where = test.where();
      scenarios.push_back(std::move(scenario));
    } catch (const InputError& error) {
      pass_on_faults(error, test);
    }
  }
  file.throw_if_faulty();
  return scenarios;
}

}  // namespace vedette
