#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "tests/rules/couriers/two_commanders.hpp"
#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

namespace json = boost::json;

std::string one_way() {
  return "tests/rules/examples/operational-one-way.toml";
}

json::value json_from(Lines arguments) {
  arguments.emplace_back("--json");
  const Ran ran = run_program(arguments);
  REQUIRE(ran.status == 0);
  return json::parse(ran.output);
}

TEST_CASE("every example and bundled scenario passes its check") {
  Lines arguments{"check"};
  for (const auto& file : std::filesystem::directory_iterator("tests/rules/examples"))
    arguments.push_back(file.path());
  const json::value bundled = json_from({"scenarios"});
  for (const json::value& scenario : bundled.as_array())
    arguments.emplace_back(scenario.at("name").as_string());
  std::int64_t expectations = 0;
  const json::value reports = json_from(arguments);
  for (const json::value& report : reports.as_array()) {
    CHECK(report.at("passed") == true);
    expectations += report.at("expectations").as_int64();
  }
  CHECK(expectations == 62);
}

TEST_CASE("check exits with 1 for a failed expectation, and with 2 for bad input") {
  const ScratchFolder folder;
  const std::string failing = folder / "failing.toml";
  const std::string broken = folder / "broken.toml";
  write_file(
      failing,
      Sketch()
          .blue("o", "0505")
          .blue("far", "0101")
          .red("t", "0506")
          .tables("[[expect]]\nobserver = 'far'\ntarget = 't'\nobserved = true\nexamined = false")
          .toml());
  write_file(broken, "format = 1\nrules = 7\n");
  const Ran failed = run_program({"check", failing, one_way()});
  CHECK(failed.status == 1);
  CHECK(failed.errors.starts_with(
      failing + R"(:29:1: expected observed = true for "far" looking at "t", but it is false)"));
  CHECK(contains(failed.errors, "expected examined = false"));
  CHECK(contains(failed.output, one_way() + ": ok"));
  const Ran invalid = run_program({"check", broken, failing});
  CHECK(invalid.status == 2);
  CHECK(invalid.errors.starts_with(broken + ":2:9: "));
}

TEST_CASE("sight lists every enemy unit and who observes it") {
  const json::value units = json_from({"sight", one_way(), "--side", "blue"}).at("units");
  CHECK(units.as_array().size() == 4);
  CHECK(json::serialize(units.at(0)) ==
        R"({"id":"open","at":"0406","observed":true,"examined":true,"seen_by":["hill"]})");
  CHECK(json::serialize(units.at(3)) ==
        R"({"id":"far","at":"0408","observed":false,"examined":false,"seen_by":[]})");
  CHECK(contains(run_program({"sight", one_way(), "--side", "red"}).output,
                 "Of 1 enemy unit, red observes 0 and may examine 0."));
}

TEST_CASE("with couriers, sight is that of one commander, and lists friends too") {
  const ScratchFolder folder;
  const std::string path = folder / "couriers.toml";
  write_file(path, two_commanders("0520").red("r", "0522").toml());
  const auto observers_for = [&](const std::string& seat) {
    const json::value units = json_from({"sight", path, "--side", seat}).at("units");
    Lines lines;
    for (const json::value& unit : units.as_array())
      lines.push_back(json::serialize(unit.at("id")) + json::serialize(unit.at("seen_by")));
    return lines;
  };
  CHECK(observers_for("blue") == Lines{R"("wing-hq"[])", R"("far"[])", R"("r"[])"});
  CHECK(observers_for("ney") == Lines{R"("chief"[])", R"("far"[])", R"("r"["wing-hq"])"});
}

TEST_CASE("explain gives the hexes crossed and each rule") {
  const Lines arguments{"explain", "tests/rules/examples/operational-hexside.toml", "village",
                        "two-woods"};
  const json::value explanation = json_from(arguments);
  CHECK(explanation.at("observed") == false);
  CHECK(explanation.at("distance") == 2);
  CHECK(json::serialize(explanation.at("traces")) == R"([["0203","0103"],["0202","0103"]])");
  CHECK(explanation.at("steps").at(0).at("rule") == "8.2.1");
  CHECK(contains(run_program(arguments).output, "8.1.1  It is blocked at 0203 (woods)."));
}

TEST_CASE("on a table, sight and explain give points, grades and plain numbers") {
  const std::string table = "tests/rules/examples/miniatures-around-a-hill.toml";
  CHECK(contains(run_program({"sight", table, "--side", "blue", "--json"}).output,
                 R"({"id":"rounding","at":[21.5,16.5],"observed":true,"examined":true,)"));
  const std::string told = run_program({"explain", table, "west", "back-edge", "--json"}).output;
  CHECK(told.starts_with(R"({"observed":false,)"));
  CHECK(contains(told, R"("distance":15.5,)"));
  CHECK(json::parse(told).at("grade") == "concealed");
  CHECK(contains(run_program({"rules", "miniatures"}).output, "-1  (assumed)"));
}

TEST_CASE("rules and scenarios list what is bundled") {
  CHECK(json_from({"rules"}).at(0).at("name") == "acquisition");
  CHECK(json_from({"rules", "operational-hex"}).at(0).at("settings").as_array().size() > 40);
  CHECK(contains(run_program({"rules", "operational-hex"}).output, "0.5  (assumed)"));
  CHECK(json_from({"scenarios"}).at(0).at("rules").at(0) == "plain");
  CHECK(run_program({"scenarios", "ardennes-crossroads"}).output ==
        read_file("rules/data/scenarios/ardennes-crossroads.toml"));
}

TEST_CASE("a rule file is found beside the scenario that names it") {
  const ScratchFolder folder;
  std::string rules = run_program({"rules", "operational-hex", "--toml"}).output;
  write_file(folder / "house.toml", rules.replace(rules.find("range = 3"), 9, "range = 4"));
  std::string scenario = read_file(one_way());
  write_file(folder / "s.toml",
             scenario.replace(scenario.find("operational-hex"), 15, "house.toml"));
  CHECK(json_from({"explain", folder / "s.toml", "hill", "far"}).at("observed") == true);
}

TEST_CASE("bad arguments exit with 2 and say what would be right") {
  const std::vector<std::pair<Lines, std::string>> cases{
      {{"sight", one_way(), "--side", "bleu"}, R"(did you mean "blue"?)"},
      {{"sight", one_way()}, "--side is required"},
      {{"sight", "ardennes-crossroad", "--side", "us"}, R"(did you mean "ardennes-crossroads"?)"},
      {{"explain", one_way(), "hill", "opne"}, R"(did you mean "open"?)"},
      {{"explain", one_way(), "far", "open"}, "same side"},
      {{"rules", "chess"}, R"(use one of "acquisition", "ambush")"},
      {{"scenarios", "x"}, "no bundled scenario"},
      {{"serve", "--listen", "8080"}, "HOST:PORT"},
      {{"bot", "http://127.0.0.1/games/abc"}, "#TOKEN"},
      {{}, "Subcommands"}};
  for (const auto& each : cases) {
    const Ran ran = run_program(each.first);
    CAPTURE(ran.errors);
    CHECK(ran.status == 2);
    CHECK(contains(ran.errors, each.second));
  }
}

TEST_CASE("each command has help") {
  for (const std::string& command : words_in("serve sight explain check rules scenarios play bot "
                                             "demo selfplay export restore verify")) {
    const Ran ran = run_program({command, "--help"});
    CHECK(ran.status == 0);
    CHECK(contains(ran.output, "Usage: vedette " + command));
  }
}

}  // namespace
}  // namespace vedette::test
