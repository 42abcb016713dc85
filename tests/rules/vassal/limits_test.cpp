// Modules that are damaged, too large, or made to do harm.

#include "tests/rules/vassal/imported.hpp"

namespace vedette::test {
namespace {

/// With another size in the archive's directory for its only entry.
std::string claiming(std::string zip, std::uint32_t size) {
  const std::size_t directory = zip.rfind("PK\1\2");
  for (std::size_t byte = 0; byte < 4; ++byte)
    zip[directory + 24 + byte] = static_cast<char>(size >> 8 * byte);
  return zip;
}

TEST_CASE("what is not a module is refused as what it is") {
  const std::string whole = ModuleSketch().zip();
  const std::map<std::string, std::string> refusals{
      {"not a VASSAL module, which is a zip", "format = 1"},
      {"damaged or cut short", whole.substr(0, whole.size() - 30)},
      {"cannot be unpacked", replaced(whole, "Northmarch", "Nerthmarch")},
      {"this is a saved game", saved_game_of({})},
      {"holds the module \"game.vmod\"", zip_of({{"game.vmod", whole}})},
      {"has no buildFile.xml", zip_of({{"notes.txt", ""}})},
      {"not valid XML", zip_of({{"buildFile", "<a><b></a>"}})},
      {"an extension", zip_of({{"buildFile", element("module.ModuleExtension", "")}})},
      {"no map with a board", zip_of({{"buildFile", element("GameModule", "")}})}};
  for (const auto& [cause, bytes] : refusals) {
    const std::string refusal = refusal_of(bytes);
    CHECK(refusal.starts_with("m.vmod:1:1: "));
    CHECK_MESSAGE(contains(refusal, cause), refusal);
  }
  CHECK(refusal_of(zip_of({{"Unpacked/buildFile", ModuleSketch().xml()}})).empty());
  ModuleSketch sketch = ModuleSketch().setup("Start", {});
  sketch.files["Start.vsav"] = zip_of({{"savedGame", "!VCSK00zz"}});
  CHECK(contains(refusal_of(sketch.zip()), "saved game is damaged"));
  sketch.files["Start.vsav"] = claiming(zip_of({{"savedGame", ""}}), 200U << 20U);
  CHECK(refusal_of(sketch.zip()) ==
        "m.vmod:1:1: in the set-up \"Start.vsav\", unpacked, its \"savedGame\" would be over the "
        "limit of 128 MiB");
}

TEST_CASE("a module is refused by the sizes that it declares, and is held to them") {
  const std::string whole = ModuleSketch().zip();
  CHECK(contains(refusal_of(claiming(whole, 3U << 30U)), "over the limit of 2048 MiB"));
  CHECK(contains(refusal_of(claiming(whole, 65U << 20U)), "over the limit of 64 MiB"));
  CHECK(contains(refusal_of(claiming(zip_of({{"buildFile", std::string(100'000, ' ')}}), 10)),
                 "not the size that it claims"));
  ModuleSketch many;
  for (int entry = 0; entry < 50'000; ++entry) many.files[std::to_string(entry)];
  CHECK(contains(refusal_of(many.zip()), "50001 files, which is over the limit of 50000"));

  ModuleSketch vast;
  vast.boards = replaced(vast.boards, "width", "image='vast.png' width");
  vast.files["images/vast.png"] =
      patch(scarlet).replace(16, 8, std::string("\0\0\x75\x30\0\0\x75\x30", 8));
  CHECK(
      contains(refusal_of(vast.zip()), "30000 by 30000 pixels, over the limit of 256 megapixels"));
  ModuleSketch fine;
  fine.boards = board_of("width='90000' height='90000'", hex_grid_of("dx='60' dy='70'"));
  CHECK(contains(refusal_of(fine.zip()), "over the limit of 250000"));
  CHECK(contains(
      refusal_of(
          ModuleSketch().stack("", {{"mark" + std::string(60'000, ';')}, basic_piece("A")}).zip()),
      "limit of 50000 items"));
  ModuleSketch deep;
  for (int level = 0; level < 70; ++level) deep.rest = element("widget.TabWidget", "", deep.rest);
  CHECK(contains(refusal_of(deep.zip()), "limit of 64 deep"));
}

TEST_CASE("prototypes that double at each level are refused") {
  ModuleSketch sketch;
  sketch.prototype("0", {marked("Note", std::string(100'000, 'x'))});
  for (int level = 1; level < 40; ++level) {
    const PieceTrait below{fmt::format("prototype;{}", level - 1)};
    sketch.prototype(std::to_string(level), {below, below});
  }
  CHECK(contains(refusal_of(sketch.stack("", {{"prototype;39"}, basic_piece("A")}).zip()),
                 "with their prototypes"));
}

TEST_CASE("no name in a module becomes a path, and its text stays text") {
  const std::string name = "\"]\n[[side]]\x7f\xff<b>";
  ModuleSketch sketch;
  sketch.players = {name, "referee ", "Referee", "../.."};
  sketch.players.emplace_back("Southmarch");
  sketch.boards = replaced(sketch.boards, "width", "image='../../map.png' width");
  sketch.files = {{"images/../../map.png", patch(scarlet, 600, 400)}, {"etc/x.png", patch(azure)}};
  sketch.stack("x='30' y='35'", {marked("Side", "Southmarch"), basic_piece(name, "/etc/x.png")});
  const Imported imported(sketch);
  CHECK(imported.pictures.size() == 2);
  CHECK(imported.pictures.contains("map.png"));
  CHECK(imported.pictures.contains("counter-1.png"));
  CHECK(imported.scenario->sides.size() == 2);
  CHECK(imported.scenario->roster.cards.at(0).name.starts_with("\"] [[side]]"));
  CHECK((imported.guesses() + imported.omissions()).find_first_of("\x7f\xff") == std::string::npos);
}

TEST_CASE("a picture that is cut short is listed, and not passed on") {
  ModuleSketch sketch;
  sketch.boards = replaced(sketch.boards, "width", "image='field.png' width");
  sketch.files["images/field.png"] = patch(green, 600, 400).substr(0, 200);
  const Imported imported(sketch);
  CHECK(imported.pictures.empty());
  CHECK(contains(imported.omissions(), "damaged, or are not PNG, JPEG or GIF: \"field.png\""));
}

TEST_CASE("a board that a scenario could not hold is halved, and still lines up") {
  ModuleSketch sketch;
  sketch.boards = board_of("image='long.png'",
                           hex_grid_of("dx='100' dy='116' x0='50' y0='20'", "stagger='false'"));
  sketch.files["images/long.png"] = patch(green, 17'000, 140);
  const Imported imported(sketch);
  CHECK(imported.pixels(imported.scenario->picture.value().id).width == 8500);
  CHECK(contains(imported.module.scenario, "from = [25.0, 10.0]\nto = [8475.0, 97.0]"));
}

}  // namespace
}  // namespace vedette::test
