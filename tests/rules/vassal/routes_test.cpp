// Imports through the program and through the server.

#include "tests/rules/formats/importing.hpp"
#include "tests/rules/vassal/imported.hpp"
#include "tests/support/served_game.hpp"
#include "vedette/v1/editor.pb.h"

namespace vedette::test {
namespace {

ModuleSketch skirmish() {
  ModuleSketch sketch;
  sketch.boards = replaced(sketch.boards, "width", "image='field.png' width");
  sketch.files["images/field.png"] = patch(green, 600, 400);
  sketch.rest = "<marches.Weather/>";
  const auto at = [](const char* side, const char* place) {
    return piece_text(
        {marked("Side", side), basic_piece(side, "", fmt::format("Main Map;{};", place))}, side);
  };
  return sketch.setup("Dawn", {at("Northmarch", "30;35"), at("Southmarch", "510;315")})
      .setup("Dusk & after", {at("Northmarch", "150;35"), at("Southmarch", "150;105")});
}

std::string skirmish_zip() {
  ModuleSketch sketch = skirmish();
  sketch.rest = with_each(sketch.rest, "&", "&amp;");
  return sketch.zip();
}

template <class Answer>
Answer asked(const ServedGame& served, const std::string& target, const std::string& body) {
  const bot::HttpResponse response =
      bot::fetch(served.address(), {"POST", target, admin_token, body});
  REQUIRE_MESSAGE(response.status == 200, response.body);
  Answer answer;
  parse_json(response.body, answer);
  return answer;
}

TEST_CASE(
    "new writes a module's scenario and pictures, says what it left, and overwrites nothing") {
  const ScratchFolder folder;
  const std::string module = folder / "game.vmod";
  write_file(module, skirmish_zip());
  write_file(folder / "game-pictures", "mine");
  const Ran ran =
      run_program({"new", "--map", module, "--setup", "dusk", "-o", folder / "game.toml"});
  CHECK(ran.status == 0);
  CHECK(ran.output.empty());
  CHECK(contains(ran.errors, "Guessed:\n"));
  CHECK(contains(ran.errors, "custom class marches.Weather"));
  CHECK(read_file(folder / "game-pictures") == "mine");
  CHECK(read_file(folder / "game-pictures-2/map.png") == patch(green, 600, 400));
  CHECK(contains(
      run_program({"sight", folder / "game.toml", "--side", "northmarch", "--json"}).output,
      "\"observed\":true"));
  CHECK(run_program({"new", "--map", module, "-o", folder / "game.toml"}).status == 2);
  CHECK(contains(run_program({"new", "--map", module}).errors, "-o game.toml"));
  CHECK(
      run_program({"new", "--map", module, "--setup", "noon", "-o", folder / "noon.toml"}).status ==
      2);
  CHECK(!std::filesystem::exists(folder / "noon-pictures"));
  CHECK(
      run_program({"import", module}).output.starts_with("[map]\nkind = \"hex\"\ncolumns = 10\n"));
}

TEST_CASE("the routes that import need the admin token, and answer from what they are sent") {
  const ServedGame served{Sketch()};
  for (const char* target : {"/v1/module", "/v1/import", "/v1/roster/headings", "/v1/scenario"})
    CHECK(bot::fetch(served.address(), {"POST", target, served.token(referee), ""}).status == 401);

  const auto module =
      asked<v1::ModuleImport>(served, "/v1/module?setup=Dusk+%26+after", skirmish_zip());
  CHECK(module.setups_size() == 2);
  CHECK(module.setup() == "Dusk & after");
  CHECK(module.pictures(0).content() == patch(green, 600, 400));
  CHECK(module.counters(1).side() == "southmarch");
  CHECK(bot::fetch(served.address(), {"POST", "/v1/module?set=1", admin_token, ""}).status == 400);

  v1::MapImportRequest request;
  request.mutable_map()->set_content(
      hex_map("<tileset firstgid='1' source='../sets/Ground.tsx'/>" + layer_of({1, 1, 2, 2, 2, 1}) +
              layer_of({1, 0, 0, 0, 0, 0}, "name='Snow' visible='0'")));
  const auto imported = [&] {
    return asked<v1::MapImport>(served, "/v1/import", host::encode(request, Encoding::json));
  };
  CHECK(imported().missing_files(0) == "../sets/Ground.tsx");
  request.add_files()->set_name("ground.tsx");
  request.mutable_files(0)->set_content(
      "<tileset name='g'><tile id='0' type='Woods'/><tile id='1' type='Reeds'/></tileset>");
  CHECK(imported().unplaced(0).what() == "Reeds");
  CHECK(imported().hidden_layers(0) == "Snow");
  request.set_legend("Reeds = 'rough'");
  CHECK(terrain_rows(*read_among(imported().scenario())) ==
        Lines{"woods woods rough", "rough rough woods"});

  const auto headings = asked<v1::RosterHeadings>(served, "/v1/roster/headings",
                                                  "Our army\n\nWho;Nation;Copies\nPikes;North;2\n");
  CHECK(headings.columns(0).samples(0) == "Pikes");
  CHECK(headings.columns(1).likely_key() == "side");
  CHECK(asked<v1::RosterUnits>(
            served, "/v1/roster?ids=given&heading=Who&key=name&heading=Copies&key=quantity",
            "Who;Copies\nPikes;2\n")
            .units() == "[[unit]]\nname = \"Pikes\"\n[[unit]]\nname = \"Pikes\"\n");

  const auto bundled = [&](const char* name) {
    return bot::fetch(served.address(),
                      {"GET", fmt::format("/v1/scenario?name={}", name), admin_token, ""});
  };
  CHECK(bundled("hobb-farm").body == read_file("rules/data/scenarios/hobb-farm.toml"));
  CHECK(bundled("README.md").status == 404);
}

TEST_CASE("a module has a limit of its own, apart from other bodies") {
  const ScratchFolder folder;
  const std::string module = skirmish_zip();
  const ServerProcess server(
      folder / "games.db", admin_token,
      {"--max-body-bytes", "100", "--max-module-bytes", std::to_string(module.size())});
  CHECK(bot::fetch(server.address(), {"POST", "/v1/module", admin_token, module}).status == 200);
  CHECK(bot::fetch(server.address(), {"POST", "/v1/preview", admin_token, module}).status == 413);
  CHECK(
      contains(bot::fetch(server.address(), {"POST", "/v1/module", admin_token, module + " "}).body,
               "max-module-bytes"));
}

}  // namespace
}  // namespace vedette::test
