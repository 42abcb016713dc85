// House rules and add-ons.

#include <boost/json/parse.hpp>
#include <fmt/format.h>

#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/scenario/rule_tests.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/umpire/state/expectations.hpp"
#include "server/game/stored_game.hpp"
#include "tests/support/served_game.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

using Files = std::map<std::string, std::string>;

FindRules among(const Files& files) {
  return [files](const std::string& name) {
    return files.contains(name) ? SourceFile{name, files.at(name)} : find_bundled_rules(name);
  };
}

/// A house rule file, in which `lines` start at line 4.
std::string house(const std::string& base, const std::string& lines) {
  return "format = 1\nname = 'house'\nextends = '" + base + "'\n" + lines;
}

template <class Read>
std::string faults_in(Read read) try {
  read();
  return "";
} catch (const InputError& error) {
  return error.what();
}

std::string faults_of_house(const std::string& base, const std::string& lines) {
  return faults_in([&] { read_rule_tests({"house.toml", house(base, lines)}); });
}

std::string setting_of(const RuleSet& rules, const std::string& name) {
  const auto found = std::ranges::find(rules.settings, name, &Setting::name);
  return found == rules.settings.end() ? "absent" : found->value + (found->assumed ? " *" : "");
}

Lines unmet_by(const std::string& text) {
  Lines unmet;
  for (const auto& test : read_rule_tests({"house.toml", text})) {
    std::ranges::move(unmet_expectations(Truth(test)), std::back_inserter(unmet));
  }
  return unmet;
}

TEST_CASE("a house rule changes, adds and removes rows, and keeps the rest") {
  const std::string text = house("division-spotting", R"(
traits.unit = "balloon"
rule.recon.range = 12
rule.dug-in = false
rule.balloon = { when = { unit = "balloon" }, range = { value = 30, assumed = true } }
expect = [
  { observer.traits = ["recon"], distance = 12, observed = true },
  { observer.traits = ["recon"], distance = 12.01, observed = false },
  { observer.markers = ["dug-in"], distance = 7, observed = false },
  { observer.traits = ["recon", "balloon"], target.in = "hilltop", distance = 27, observed = true },
  { distance = 6.01, observed = true },
])");
  CHECK(
      unmet_by(text) ==
      Lines{
          R"(house.toml:14:3: expected observed = true for "observer" looking at "target", but it is false)"});
  const RuleSet rules = read_rule_file({"house.toml", text});
  CHECK(rules.name == "house");
  CHECK(setting_of(rules, "traits.unit") == "recon, vehicle, artillery, balloon");
  CHECK(setting_of(rules, "rule.recon") == "range = 12; when unit = recon");
  CHECK(setting_of(rules, "rule.balloon") == "range = 30 (assumed); when unit = balloon *");
  CHECK(setting_of(rules, "rule.dug-in") == "absent");
}

TEST_CASE("a number that a house rule gives is no longer assumed") {
  const RuleSet rules = read_rule_file(
      {"house.toml",
       house("battle-hours",
             "rule.regiment-3.range = 40\nunit.movement = 8\nterrain.wall.height = 1")});
  CHECK(setting_of(rules, "rule.regiment-3") == "range = 40; when hour = 3");
  CHECK(setting_of(rules, "rule.regiment-4") == "range = 33 (assumed); when hour = 4 *");
  CHECK(setting_of(rules, "unit.movement") == "8");
  CHECK(setting_of(rules, "terrain.wall.height") == "1");
  CHECK(setting_of(rules, "terrain.wall.move_cost") == "3 *");
}

TEST_CASE("the long rule sets can be extended too") {
  CHECK(unmet_by(house("operational-hex", R"(
conditions.weather = ["mist"]
sight.cap.mist = { when = { weather = "mist" }, range = 1 }
sight.post.town.range = 3
expect = [
  { observer.in = "town", distance = 3, observed = true },
  { observer.in = "town", distance = 2, conditions.weather = "mist", observed = false },
])"))
            .empty());
  CHECK(unmet_by(house("tactical-hex", R"(
rule.buttoned-up = { when = { unit = "armor" }, cap = 4 }
expect = [
  { observer.traits = ["armor"], distance = 4, observed = true },
  { observer.traits = ["armor"], distance = 5, observed = false },
  { observer.traits = ["armor"], distance = 4, target.height = 20, observed = false },
  { distance = 12, observed = true },
])"))
            .empty());
}

TEST_CASE("what a unit has spent is a share of the movement that rows have left it") {
  const Files files{{"h.toml", house("stealth", "rule.slow.movement_share = 0.5")}};
  const Sketch sketch =
      Sketch::on_a_table().rules("h.toml").blue("a", "10,10", "movement = 8").red("r", "40,40");
  Table table(read_scenario({"s.toml", sketch.toml()}, among(files)), "secret");
  table.play(blue, move("a", "12,10"));
  CHECK(table.markers("a") == Lines{"moved"});
  table.play(blue, move("a", "12.1,10"));
  CHECK(table.markers("a") == Lines{"moved", "running"});
}

TEST_CASE("a patrol needs movement, and one that stays needs a post") {
  const auto faults = [](const std::string& at, const std::string& keys) {
    return faults_in([&] {
      Sketch::on_a_table()
          .rules("ambush")
          .tables("[[zone]]\nid = 'z'\nside = 'blue'\nfrom = [0, 0]\nto = [9, 9]")
          .blue("p", at, keys)
          .red("r", "40,40")
          .read();
    });
  };
  CHECK(faults("5,5", "patrol = []") == "");
  CHECK(contains(faults("5,5", "patrol = []; movement = 0"), "would never report"));
  CHECK(contains(faults("", "patrol = []; zone = 'z'"), R"(stays at its post needs an "at")"));
  CHECK(contains(faults("5,5", "patrol = [[9, 9]]; movement = 0"), "would never report"));
}

TEST_CASE("a fault is reported in the file that has it, with its cause") {
  const auto fault = [](const std::string& lines) {
    return faults_of_house("division-spotting", lines);
  };
  CHECK(fault("rule.recon.cap = 3")
            .starts_with(R"(house.toml:4:18: row "recon" has both range and cap)"));
  CHECK(contains(fault("rule.recno = false"),
                 R"(there is no row to switch off called "recno"; did you mean "recon"?)"));
  CHECK(contains(
      faults_in([] { read_rule_file({"h.toml", "format = 1\nname = 'h'\nrule.a.range = 1"}); }),
      "add a line such as extends"));
  CHECK(contains(fault("rule.new.rnage = 3"),
                 R"(unknown key "rnage" in "new"; did you mean "range"?)"));
  CHECK(contains(fault("rule.new = { range = 3, when.unit = 'recno' }"),
                 R"(there is no unit trait "recno")"));
  CHECK(contains(fault("rule.new = { range = 3, when.unit = [] }"), "this clause lists nothing"));
  CHECK(contains(fault("rule.new.when.unit = 'recon'"), R"(row "new" does nothing)"));
  CHECK(contains(fault("rule.new = { reach = 3, when.target = 'recon' }"),
                 R"(a row with reach cannot ask about "target")"));
  CHECK(contains(fault("rule.new.marks_on_fire = 'moving'"),
                 R"(there is no marker under [marker] called "moving")"));
  CHECK(contains(fault("rule.new.adds = -1e300"), "must be from"));
  CHECK(contains(fault("marker.moved.until = 'fire'"), R"(there is already a marker "moved")"));
  CHECK(contains(fault("marker.fired = {}"), "a unit fires once while it has this"));
  CHECK(contains(fault("action.wait.does = 'mark'"), R"("during" is missing)"));
  CHECK(fault("[[expect]]\ndistance = 3\nobserver.in = 'wood'\nobserved = true")
            .starts_with(R"(house.toml:4:1: there is no terrain "wood")"));
  CHECK(contains(faults_of_house("tactical-hex", "rule.new.arc = 90"), "faces_travel = true"));
  CHECK(contains(faults_of_house("torpedo-boat-raid", "rule.new.dead_ground = 2"),
                 "needs a free-measure table"));
  CHECK(faults_of_house("stelth", "")
            .starts_with(
                R"(house.toml:3:11: there is no rule set "stelth"; did you mean "stealth"?)"));
  const Files circle{{"a.toml", house("b.toml", "")}, {"b.toml", house("a.toml", "")}};
  CHECK(contains(faults_in([&] { read_rule_file({"a.toml", circle.at("a.toml")}, among(circle)); }),
                 "go round in a circle"));
}

Sketch bare_board_for(const RuleSet& base) {
  if (!base.table) return Sketch().blue("a", "0101").red("r", "0909");
  const bool is_ground = measures_ground(base.table->measure);
  return Sketch::on_a_table(500, 500)
      .map(is_ground ? "" : "ground_scale = '25 paces'")
      .blue("a", "100,100")
      .red("r", "400,400");
}

TEST_CASE("an add-on joins every base that has what it needs, and is refused by the others") {
  std::map<std::string, int> joined;
  for (const BundledFile& file : bundled_rules()) {
    const RuleSet base = read_rule_file(file.source());
    if (!base.add_ons.empty()) continue;
    for (const std::string add_on : {"powder-smoke", "drifting-smoke", "dawn-fog"}) {
      const std::string faults = faults_in(
          [&] { Table(bare_board_for(base).rules(base.name + " " + add_on)).finish_phase(2); });
      const std::string lack = add_on == "dawn-fog" ? " needs a base with night ranges, and "
                                                    : " needs a free-measure table, and ";
      CAPTURE(faults);
      CHECK((faults.empty() || contains(faults, add_on + lack + base.name)));
      joined[add_on] += faults.empty() ? 1 : 0;
    }
  }
  CHECK(joined ==
        std::map<std::string, int>{{"dawn-fog", 7}, {"drifting-smoke", 13}, {"powder-smoke", 13}});
}

TEST_CASE("a list of rule sets that cannot work is refused with the reason") {
  const auto refusal = [](const std::string& names) {
    return faults_in(
        [&] { Sketch::on_a_table().rules(names).blue("a", "1,1").red("r", "9,9").read(); });
  };
  CHECK(
      contains(refusal("powder-smoke"),
               R"(is an add-on; name a base first, as in rules = ["miniatures", "powder-smoke"])"));
  CHECK(contains(refusal("miniatures stealth"), "stealth is a base, and not an add-on"));
  CHECK(contains(refusal("terrain-class dawn-fog dawn-fog"), "dawn-fog is named twice"));
  CHECK(contains(refusal("miniatures powder-smoke"), "is 50 paces, but this table is in inches"));
  const auto all = Sketch::on_a_table()
                       .map("ground_scale = '25 paces'")
                       .rules("terrain-class powder-smoke drifting-smoke dawn-fog")
                       .blue("a", "1,1")
                       .red("r", "9,9");
  CHECK(Table(all).game().briefing(blue).rules().names_size() == 4);
}

TEST_CASE("fog shortens sight as night does, and changes nothing else") {
  Table table(
      Sketch::on_a_table().rules("terrain-class dawn-fog").blue("a", "10,10").red("r", "20,10"));
  table.play(referee,
             order_of("set_conditions { conditions { name: 'weather' value: 'heavy-fog' } }"));
  CHECK(table.contacts(blue).empty());
  const Truth& truth = table.game().truth();
  CHECK(truth.observations().explain(0, 1).steps.front().rule == "dawn-fog");
  CHECK(truth.scenario().book().sum<effect::CohesionAdds>(truth.situation(0, 1)) == 0);
}

TEST_CASE("a row that forbids an assault forbids declaring one, even under mandatory combat") {
  const Files files{{"h.toml", house("operational-hex",
                                     "rule.timid = { when.unit = 'hq', forbids = 'assault' }")}};
  const Sketch sketch = Sketch()
                            .rules("h.toml")
                            .tables("[options]\nmandatory_combat = true")
                            .blue("a", "0505", "traits = ['hq']")
                            .red("r", "0506");
  Table table(read_scenario({"sketch.toml", sketch.toml()}, among(files)), "secret");
  CHECK(table.refusal(blue, attack("0505", "0506")) ==
        R"(the rule "timid" does not allow "a" to assault)");
  table.finish_phase();
  CHECK(table.refusal(blue, end_phase()) == "accepted");
}

TEST_CASE("a stored game has its own copy of every file, wherever each was found") {
  const Files files{{"club/house.toml", house("shared.toml", "rule.spotting.range = 20")},
                    {"club/shared.toml", house("division-spotting", "rule.recon.range = 25")}};
  const Sketch sketch = Sketch::on_a_table()
                            .map("ground_scale = '25 paces'")
                            .rules("club/house.toml powder-smoke")
                            .blue("a", "1,1")
                            .red("r", "20,1");
  const Game game(read_scenario({"sketch.toml", sketch.toml()}, among(files)), {"secret"});
  CHECK(game.setup().rule_files_size() == 6);
  const Game stored(host::scenario_of(game.setup()), {"secret"});
  CHECK(stored.snapshot(blue).contacts_size() == 1);
  CHECK(stored.snapshot(blue).SerializeAsString() == game.snapshot(blue).SerializeAsString());
}

TEST_CASE("the manual's house rule passes its tests, and its scenario can be played") {
  const std::string rules = "docs/examples/club-spotting.toml";
  const Ran checked = run_program({"check", rules});
  CHECK(checked.status == 0);
  CHECK(!contains(checked.output, " 0 expectations"));
  CHECK(contains(read_file("docs/house-rules.md"), "```toml\n" + read_file(rules) + "```"));
  CHECK(run_program({"demo", "docs/examples/club-night.toml"}).status == 0);
}

TEST_CASE("a server plays the house rules that it was started with, and keeps them with the game") {
  const std::string scenario = read_file("docs/examples/club-night.toml");
  CHECK_THROWS_WITH(ServedGame{scenario}, doctest::Contains("--rules"));
  ServedGame served(scenario, {"--rules", "docs/examples/club-spotting.toml"});
  served.flags.clear();
  served.restart();
  CHECK(served.join(blue).query("view {}").view().briefing().rules().names(0) == "club-spotting");

  const ScratchFolder folder;
  write_file(folder / "bad.toml", house("stelth", ""));
  const Ran refused = run_program({"serve", "--db", folder / "a.db", "--listen", "127.0.0.1:0",
                                   "--rules", folder / "bad.toml"});
  CHECK(refused.status == 2);
  CHECK(refused.errors.starts_with("bad.toml:3:11: "));
}

TEST_CASE("all twenty are listed, each with a scenario that bots finish and a line in the manual") {
  std::set<std::string> played;
  const auto scenarios = boost::json::parse(run_program({"scenarios", "--json"}).output);
  for (const auto& scenario : scenarios.as_array()) {
    const std::string name(scenario.at("name").as_string());
    CAPTURE(name);
    for (const auto& rules : scenario.at("rules").as_array()) played.emplace(rules.as_string());
    const Ran ran = run_program({"selfplay", name, "--json"});
    REQUIRE(ran.status == 0);
    CHECK(boost::json::parse(ran.output).at("finished") == 1);
  }
  const auto listed = boost::json::parse(run_program({"rules", "--json"}).output);
  CHECK(listed.as_array().size() == 22);
  for (const auto& rules : listed.as_array()) {
    const std::string name(rules.at("name").as_string());
    CAPTURE(name);
    CHECK(played.contains(name));
    CHECK(contains(read_file("docs/rule-sets.md"), "| [" + name + "]("));
  }
}

TEST_CASE("bearings are exact on the axes and diagonals, and agree with their offsets") {
  const Lines expected{"0", "45", "90", "135", "180", "225", "270", "315"};
  Lines actual;
  for (const Point way :
       std::vector<Point>{{0, -7}, {7, -7}, {7, 0}, {7, 7}, {0, 7}, {-7, 7}, {-7, 0}, {-7, -7}}) {
    actual.push_back(fmt::to_string(units_in(bearing_of(way))));
  }
  CHECK(actual == expected);
  for (Facing facing = 0; facing < full_turn; facing += 12'347) {
    CHECK(turn_between(bearing_of(offset_towards(facing, 100'000'000)), facing) <= 1);
  }
}

}  // namespace
}  // namespace vedette::test
