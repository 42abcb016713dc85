// The commands and routes that make a scenario, through the real program.

#include <pugixml.hpp>

#include "server/session/codec.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/served_game.hpp"
#include "vedette/v1/editor.pb.h"

namespace vedette::test {
namespace {

std::string ford_map() {
  return "docs/examples/ford/ford.tmx";
}

bot::HttpResponse post(const ServedGame& served, const std::string& target,
                       const std::string& body) {
  return bot::fetch(served.address(), {"POST", target, admin_token, body});
}

Ran rendered(const Sketch& sketch, const Lines& flags) {
  const ScratchFolder folder;
  write_file(folder / "s.toml", sketch.toml());
  Lines arguments{"render", folder / "s.toml"};
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  return run_program(arguments);
}

TEST_CASE("import writes the map to standard output, and its account to standard error") {
  const Ran ran = run_program({"import", ford_map()});
  CHECK(ran.status == 0);
  CHECK(ran.output.starts_with("[map]\n"));
  CHECK(contains(ran.errors, "Not placed:"));
  const Ran refused = run_program({"import", "docs/examples/ford/units.csv"});
  CHECK(refused.status == 2);
  CHECK(refused.output.empty());
}

TEST_CASE("the guide's map and roster are played, and survive a restart without their files") {
  const ScratchFolder folder;
  const std::string path = folder / "ford.toml";
  const Lines make{"new", "--map", ford_map(), "--legend", "docs/examples/ford/legend.toml",
                   "-o",  path};
  const Ran made = run_program(make);
  REQUIRE(made.status == 0);
  CHECK(!contains(made.errors, "Not placed"));
  const std::string starter = read_file(path);
  write_file(path,
             replaced(replaced(starter.substr(0, starter.find("\n[[unit]]")), "# roster", "roster"),
                      "# [map.picture]\n# file", "[map.picture]\nfile"));
  write_file(folder / "units.csv", read_file("docs/examples/ford/units.csv"));
  write_file(folder / "map.jpg", png_of(60, 40));
  CHECK(contains(run_program(make).errors, "this file exists already"));
  CHECK(run_program({"pack", path, "-o", folder / "units.csv"}).status == 2);
  CHECK(run_program({"render", path, "-o", folder / "map.jpg"}).status == 2);
  CHECK(run_program({"selfplay", path, "--games", "1"}).status == 0);

  ServedGame served(run_program({"pack", path}).output);
  std::filesystem::remove(folder / "units.csv");
  served.join(blue).play(end_phase());
  served.restart();
  CHECK(served.join(blue).knowledge().unit("b2")->name() == "Jäger");
  const auto picture = [&](const std::string& token) {
    return bot::fetch(served.address(),
                      {"GET", "/v1/games/" + served.game.game_id() + "/picture", token, ""});
  };
  CHECK(picture(served.token(red)).body == png_of(60, 40));
  CHECK(picture("guess").status == 401);
}

TEST_CASE("an upload cannot make the server open a path") {
  const ServedGame served{Sketch()};
  const std::string path = served.folder / "secret";
  const auto answers = [&] {
    Lines bodies;
    for (const Sketch& sketch : {Sketch().setting("roster = '" + path + "'"),
                                 Sketch().map("picture = '" + path + "'"), Sketch().rules(path)}) {
      v1::TrialRequest trial;
      trial.set_scenario(sketch.toml());
      for (const bot::HttpResponse& answer :
           {post(served, "/v1/games", sketch.toml()), post(served, "/v1/preview", sketch.toml()),
            post(served, "/v1/trial", host::encode(trial, Encoding::json))}) {
        CHECK(answer.status == 400);
        bodies.push_back(answer.body);
      }
    }
    return bodies;
  };
  const Lines without_the_file = answers();
  write_file(path, "id,side,at\na,blue,0101\n");
  CHECK(answers() == without_the_file);
  CHECK(contains(without_the_file[0], "fold it in with `vedette pack`"));
}

TEST_CASE("the editor's routes need the admin token, and answer from what they are sent") {
  const ServedGame served{Sketch()};
  for (const char* target : {"/v1/starters", "/v1/trial", "/v1/roster"}) {
    CHECK(bot::fetch(served.address(), {"POST", target, served.token(referee), ""}).status == 401);
  }
  v1::StarterList list;
  parse_json(bot::fetch(served.address(), {"GET", "/v1/starters", admin_token, ""}).body, list);
  CHECK(list.starters_size() == 22);
  CHECK(contains(post(served, "/v1/roster", "ID\tHex\na\t304\n").body, "at = 304"));
  CHECK(contains(post(served, "/v1/roster?board=table", "id;x;y\na;1,5;2").body, "at = [1.5, 2]"));
  CHECK(post(served, "/v1/roster", "nothing").status == 400);
  CHECK(contains(post(served, "/v1/trial", "{").body, "not a TrialRequest"));
}

TEST_CASE("a side's printed map is the same whatever is hidden from it") {
  const auto on_hexes = [] { return Sketch().blue("a1", "0303").red("near", "0304"); };
  const auto on_a_table = [] {
    return Sketch::on_a_table()
        .area("hill", "0,20 48,20 48,24 0,24", "height = 9")
        .blue("a1", "5,5");
  };
  for (const auto& [sketch, place] : {std::pair(on_hexes(), "1111"), {on_a_table(), "30,40"}}) {
    const Sketch twin = Sketch(sketch).red("lurker", place);
    const std::string seen = rendered(sketch, {"--side", "blue"}).output;
    CHECK(contains(seen, "a1"));
    CHECK(!contains(seen, "near"));
    CHECK(rendered(twin, {"--side", "blue"}).output == seen);
    CHECK(contains(rendered(twin, {}).output, "lurker"));
  }
  for (const char* side : {"green", ""}) CHECK(rendered(on_hexes(), {"--side", side}).status == 2);
}

TEST_CASE("a side's printed map has no contact that the real game's dice might deny it") {
  const auto guarded = [](const std::string& place) {
    return Sketch::on_a_table()
        .rules("stealth")
        .blue("g", "10,20", "traits = ['guard']; facing = 90")
        .red("sentry", "10,30", "traits = ['guard']")
        .red("ninja", place, "traits = ['ninja']");
  };
  const auto blues_map = [](const Sketch& sketch) {
    return rendered(sketch, {"--side", "blue"}).output;
  };
  for (const char* place : {"15,20", "16,21", "17,22"})
    CHECK(blues_map(guarded(place)) == blues_map(guarded("2,20")));
  CHECK(contains(blues_map(guarded("15,20").setting("seed = 1")), "NINJA"));
  CHECK(contains(blues_map(guarded("2,20").red("watch", "15,20", "traits = ['guard']")), "WATCH"));
}

TEST_CASE("names stay text in a printed map") {
  const std::string name = R"(</text><script>&amp;"]]>)";
  const Ran ran = rendered(Sketch()
                               .setting("title = '" + name + "'")
                               .blue(name, "0303")
                               .tables("[[objective]]\nat = '0505'\nname = \"<a>\\uFFFF\"\n"),
                           {});
  pugi::xml_document svg;
  REQUIRE(svg.load_string(ran.output.c_str()).status == pugi::status_ok);
  CHECK(svg.select_nodes("//script | //a").empty());
  CHECK(svg.select_node("//text").node().text().get() == name);
  CHECK(contains(ran.output, "&lt;a&gt;\ufffd"));
}

}  // namespace
}  // namespace vedette::test
