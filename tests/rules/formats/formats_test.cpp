#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/briefing.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

std::string sample() {
  return R"(format = 1
rules = "operational-hex"
[map]
columns = 12
rows = 10
[map.terrain]
woods = ["0303"]
[[side]]
id = "us"
[[side]]
id = "german"
[[unit]]
id = "a1"
side = "us"
at = "0304"
[[unit]]
id = "g1"
side = "german"
at = "0305"
)";
}

std::string faults_in(const std::string& text) {
  return faults_from([&] { read_scenario({"s.toml", text}); });
}

std::string faults_with(const std::string& from, const std::string& to) {
  return faults_in(replaced(sample(), from, to));
}

std::string rule_text() {
  return find_bundled_rules("operational-hex")->text;
}

TEST_CASE("what a scenario leaves out comes from its rule set") {
  const auto scenario = read_scenario({"s.toml", sample() + "traits = ['recon', 'armor']"});
  CHECK(scenario->public_rules.turns == 10);
  CHECK(scenario->public_rules.phases.size() == 2);
  CHECK(scenario->public_rules.phases[1].name == "combat");
  CHECK(scenario->conditions == Conditions{{"weather", "clear"}, {"light", "day"}});
  CHECK(scenario->roster.cards[0].movement.points() == 6);
  CHECK(scenario->roster.cards[0].type == "infantry");
  CHECK(scenario->roster.cards[1].type == "recon");
}

TEST_CASE("a fault is reported with its place, its cause and a remedy") {
  CHECK(faults_with("0304", "1315") ==
        R"(s.toml:15:6: unit "a1" is at 1315, but the map ends at column 12)");
  CHECK(faults_with("0303", "0311") ==
        R"(s.toml:7:10: "woods" is at 0311, but the map ends at row 10)");
  CHECK(faults_with("woods", "wood") ==
        R"(s.toml:7:1: there is no terrain "wood"; did you mean "woods"?)");
  CHECK(
      faults_with("0304", "C4") ==
      R"(s.toml:15:6: unit "a1" is at "C4", which is not a hex; write the column and then the row, 2 digits each, as in "0304")");
  CHECK(faults_with(R"(side = "us")", R"(side = "allies")") ==
        R"(s.toml:14:8: there is no side "allies"; use one of "us", "german")");
  CHECK(faults_with("rows = 10", "rows = 0") ==
        R"(s.toml:5:8: "rows" is 0; it must be from 1 to 999)");
  CHECK(faults_with("rows = 10", "rows = '10'") ==
        R"(s.toml:5:8: "rows" should be a whole number, but it is text)");
  CHECK(faults_with("rows = 10\n", "") ==
        R"(s.toml:3:1: "rows" is missing here; add a line such as rows = 10)");
  CHECK(faults_with("g1", "a1") ==
        R"(s.toml:17:6: there is already a unit "a1"; give each its own id)");
  CHECK(faults_with("0305", "0304") ==
        R"(s.toml:19:6: unit "g1" shares 0304 with its enemy "a1"; move one of them)");
  CHECK(
      faults_with("operational-hex", "operational")
          .starts_with(
              R"(s.toml:2:9: there is no rule set "operational"; use one of "acquisition", "ambush", )"));
  CHECK(faults_with("format = 1", "format = 2\nnew_key = 1") ==
        "s.toml:1:10: this version of Vedette reads format 1, not 2; correct it or upgrade");
  CHECK(faults_with("rows = 10", "rows = = 10").starts_with("s.toml:5:8: this is not valid TOML"));
}

TEST_CASE("broken headers and letters beyond ASCII do not trip the TOML parser") {
  for (const char* text : {"[.a]", "[#]", "[\n", "é = 1", "ж = 1"}) {
    CHECK(contains(faults_in(text), "this is not valid TOML"));
  }
  const auto scenario = read_scenario({"s.toml", sample() + "name = \"\"\"Vers \\\n  Élan\"\"\""});
  CHECK(scenario->roster.cards[1].name == "Vers Élan");
}

TEST_CASE("each kind of bad value is refused") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"movement = -1", "must be from 0"},
      {"movement = nan", "must be from 0"},
      {"traits = ['rocketeer']", R"(did you mean "rocket"?)"},
      {"markers = [1]", "should be text"},
      {"name = '" + std::string(201, 'x') + "'", "shorten it to 200"},
      {"top = true\ntraits = ['hq']\n[[unit]]\nid = 'g2'\nside = 'german'\nat = '0305'",
       "its own kind"},
      {"top = true\n[[unit]]\nid = 'g2'\nside = 'german'\nat = '0305'\ntop = true",
       "already on top"},
      {"[[side]]\nid = 'referee'", "already a seat"},
      {"[[side]]\nid = \"a\\nb\"", "on one line"},
      {"[conditions]\nweather = 'snow'", R"(no weather "snow")"},
      {"[[conditions.change]]\nturn = 4\n[[conditions.change]]\nturn = 3", "in order"},
      {"[options]\nunobserved_stacks = 'top'", R"("top-counter")"},
      {"[map.elevation]\nhigh = ['0101']", "not an elevation"},
      {"[map.elevation]\n20 = ['0101']\n40 = ['0101']", "already at 20 metres"},
      {"[map.hexsides]\nhedge = ['0101/0103']", "is not next to"},
      {"[map.hexsides]\nhedge = ['0101']", "not a hexside"},
      {"[[expect]]\nobserver = 'a1'\ntarget = 'g1'", "expects nothing"},
      {"[[expect]]\nobserver = 'a1'\ntarget = 'a1'\nobserved = true", "same side"},
      {"[[expect]]\nobserver = 'a1'\ntarget = 'g2'\nobserved = true", R"(did you mean "g1"?)"},
      {"[[expect]]\nobserver = 'a1'\ntarget = 'g1'\ngrade = 'exposed'", "has no grades"}};
  for (const auto& each : cases) {
    const std::string faults = faults_in(sample() + each.first);
    CAPTURE(faults);
    CHECK(contains(faults, each.second));
    CHECK_FALSE(contains(faults, "\n"));
  }
}

TEST_CASE("zones, reinforcements and commanders that cannot work are refused") {
  const std::string east = "\n[[zone]]\nid = 'east'\nside = 'german'\n";
  const std::string wing = "\n[[commander]]\nid = 'wing'\nside = 'german'\n";
  const std::string newcomer = "[[unit]]\nid = 'g2'\nside = 'german'\nzone = 'east'\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"dummy = true\nstrength = 2", "a dummy has no strength"},
      {"arrives = 1", "must be from 2"},
      {east, "this zone is empty"},
      {east + "hexes = ['0304']", "in another side's zone"},
      {east + "hexes = ['0909']\n[[zone]]\nid = 'west'\nside = 'us'\nfrom = '0808'\nto = '1010'",
       "both have 0909"},
      {"zone = 'eats'" + east + "hexes = ['0305']", R"(did you mean "east"?)"},
      {"zone = 'east'" + east + "hexes = ['0909']", "outside its zone"},
      {"zone = 'east'" + east + "hexes = ['0305']\nsetup = 'random'", "the dice place"},
      {"zone = 'east'" + east + "hexes = ['0305']\nsetup = 'entry'", "is for reinforcements"},
      {newcomer + "arrives = 2" + east + "hexes = ['0909']", R"(setup = "entry")"},
      {newcomer + "[options]\nstacking_limit = 1" + east + "hexes = ['0305']", "has room for 0"},
      {wing + "formations = []", "at least one formation"},
      {"formation = 'Left'" + wing + "formations = ['Lfet']", R"("Left")"},
      {"formation = 'Left'" + wing + "formations = ['Left']" + replaced(wing, "wing", "rival") +
           "formations = ['Left']",
       "give it one commander"}};
  for (const auto& each : cases) {
    const std::string faults = faults_in(sample() + each.first);
    CAPTURE(faults);
    CHECK(contains(faults, each.second));
    CHECK_FALSE(contains(faults, "\n"));
  }
}

TEST_CASE("a combat table that cannot work is refused") {
  const auto faults = [](const std::string& barrage) {
    const std::string text = rule_text();
    const std::string changed = text.substr(0, text.find("[combat.barrage]")) +
                                "[combat.barrage]\n" + barrage + "\n" +
                                text.substr(text.find("[combat.assault]"));
    return faults_from([&] { read_rule_file({"r.toml", changed}); });
  };
  CHECK(faults("columns = [1, 2]\nresults = {1 = ['-', 'D1 R1']}").empty());
  CHECK(contains(faults("columns = [2, 1]\nresults = {1 = ['-', '-']}"), "ascending order"));
  CHECK(contains(faults("columns = [1, 2]\nresults = {1 = ['-']}"), "each of the 2 columns"));
  CHECK(contains(faults("columns = [1]\nresults = {1 = ['-'], 3 = ['-']}"), "a roll of 2"));
  CHECK(contains(faults("columns = [1]\nresults = {1 = ['DE']}"), "is not a result"));
  CHECK(contains(faults("columns = [1]\nresults = {1 = ['A1']}"), "someone was there"));
}

TEST_CASE("an unknown key is a fault in every table") {
  CHECK(faults_in(sample() + "movment = 3") ==
        R"(s.toml:20:1: unknown key "movment" in "unit"; did you mean "movement"?)");
  const std::string full =
      sample() +
      "[options]\n[conditions]\n[[conditions.change]]\nturn = 2\n[[objective]]\nat = "
      "'0101'\n[[expect]]\nobserver = 'a1'\ntarget = 'g1'\nobserved = true\n";
  REQUIRE(faults_in(full).empty());
  for (const std::string& after : words_in("1\n [map]\n [[side]] [options] [conditions] "
                                           "[[conditions.change]] [[objective]] [[expect]]")) {
    CAPTURE(after);
    CHECK(contains(faults_in(replaced(full, after + "\n", after + "\nzzz = 1\n")),
                   R"(unknown key "zzz")"));
  }
}

TEST_CASE("all the faults of a file are reported, in its order") {
  const std::string text =
      replaced(replaced(sample() + "colour = 1", "woods", "wood"), "0304", "0399");
  const std::string faults = faults_in(text);
  CHECK(std::ranges::count(faults, '\n') == 2);
  CHECK(faults.find(":7:1:") < faults.find(":15:6:"));
  CHECK(faults.find(":15:6:") < faults.find(":20:1:"));
}

TEST_CASE("a file reads the same as people and editors save it") {
  const auto opening = [](const std::string& text) {
    return Game(read_scenario({"s.toml", text}), {}).snapshot(referee).SerializeAsString();
  };
  std::string windows = "\xef\xbb\xbf";
  for (const char letter : sample()) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  for (const std::string& text :
       {windows, replaced(sample(), "woods", "Woods"), replaced(sample(), R"("0304")", "304"),
        replaced(sample(), "0304", " 03.04 "), replaced(sample(), R"(["0303"])", R"("0303")"),
        replaced(sample(), R"("operational-hex")", R"([" Operational-Hex"])")}) {
    CHECK(opening(text) == opening(sample()));
  }
}

TEST_CASE("a file beyond a limit is refused by name") {
  CHECK(contains(faults_in(std::string(largest_file_bytes + 1, ' ')), "over the limit of 16 MiB"));
  std::string deep_key = "x";
  for (int part = 0; part < 200'000; ++part) deep_key += R"(."a,")";
  CHECK(faults_in("\n" + deep_key + " = 1") == "s.toml:2:77: a key may have at most 16 parts");
  CHECK(contains(faults_in("x = " + std::string(100'000, '[')), "not valid TOML"));
  CHECK(faults_in("description = '''\n" + std::string(40, '.') + "''' # " + std::string(40, '.') +
                  "\n" + sample())
            .empty());
}

TEST_CASE("the numbers in a rule file decide play") {
  const std::string house = replaced(rule_text(), "range = 3", "range = 5");
  const Sketch sketch =
      Sketch().terrain("vantage", "0501").blue("o", "0501").red("near", "0506").red("far", "0507");
  const Game game(
      read_scenario({"s.toml", sketch.toml()},
                    [&](const std::string&) { return SourceFile{"house.toml", house}; }),
      {});
  CHECK(contacts_in(game.knowledge(blue)) == Lines{"1 at 0506 [NEAR]"});
  CHECK(game.setup().rule_files(0) == house);
}

TEST_CASE("a rule file's faults are reported like a scenario's") {
  const auto faults = [](const std::string& from, const std::string& to) {
    return faults_from([&] { read_rule_file({"r.toml", replaced(rule_text(), from, to)}); });
  };
  CHECK(contains(faults("shortens_by", "shorten_by"),
                 R"(unknown key "shorten_by" in "rough"; did you mean "shortens_by"?)"));
  CHECK(contains(faults(R"(terrain = ["rough"])", R"(terrain = ["ruogh"])"),
                 R"(did you mean "rough"?)"));
  CHECK(contains(faults("range = 3", "range = 0"), "must be from 1 to 30"));
  CHECK(contains(faults("value = 0.5, assumed = true", "value = 0.5, asumed = true"),
                 R"(did you mean "assumed"?)"));
  CHECK(contains(faults(R"(["day", "night"])", "[]"), "at least one value"));
}

TEST_CASE("numbers that the printed rules lack are marked as assumed, and no others") {
  for (const Setting& setting : read_rule_file({"r.toml", rule_text()}).settings) {
    CAPTURE(setting.name);
    const bool is_ours = setting.name.ends_with("move_cost") || setting.name == "turns" ||
                         setting.name.ends_with(".impassable") ||
                         setting.name == "options.stacking_limit" ||
                         setting.name == "unit.strength" || setting.name == "unit.movement" ||
                         setting.name.starts_with("combat.") || contains(setting.name, "_range.");
    CHECK(setting.assumed == is_ours);
  }
}

TEST_CASE("a briefing carries the whole map, and a side's own intelligence alone") {
  const auto scenario = read_scenario(
      {"s.toml", replaced(sample(), R"(id = "german")", "id = 'german'\nintelligence = 'Ambush'") +
                     "[map.elevation]\n100 = ['0505']\n[map.hexsides]\nhedge = ['0809/0910']"});
  const PublicRules public_rules = read_public_rules(briefing_for(*scenario, {}, 0));
  const HexMap& map = public_rules.board.hexes();
  CHECK(map.terrain == scenario->board().hexes().terrain);
  CHECK(map.elevation[map.grid.cell_of(*map.grid.parse("0505"))] == 100);
  CHECK(map.grid.label(map.hexsides().at(0).second) == "0910");
  CHECK(
      (public_rules.movement_costs.move_costs == scenario->public_rules.movement_costs.move_costs));
  CHECK(public_rules.movement_costs.road == scenario->public_rules.movement_costs.road);
  CHECK(briefing_for(*scenario, {}, 1).seat().intelligence() == "Ambush");
  CHECK_FALSE(contains(briefing_for(*scenario, {}, 0).SerializeAsString(), "Ambush"));
}

}  // namespace
}  // namespace vedette::test
