// What is guessed about a module's pieces: whose they are, which are units, and their faces.

#include "rules/formats/vassal/sequence.hpp"
#include "tests/rules/vassal/imported.hpp"

namespace vedette::test {
namespace {

using namespace std::string_literals;

/// The centre of a hex in the top row.
std::string in_column(int column) {
  return fmt::format("x='{}' y='{}'", 60 * column - 30, column % 2 == 0 ? 70 : 35);
}

std::vector<Colour> faces_of(const Imported& imported, const std::string& id, std::size_t x = 20) {
  std::vector<Colour> colours;
  for (const Face& face : imported.card(id).faces)
    colours.push_back(colour_at(imported.pixels(face.picture), x, 20));
  return colours;
}

TEST_CASE("VASSAL's lists keep empty items, escaped delimiters and other backslashes") {
  CHECK(vassal::Fields(R"(a;;b\;c;'d\';e\\;f\g;)", ';').all() ==
        Lines{"a", "", "b;c", R"(d\)", R"(e\;f\g)", ""});
  CHECK(vassal::unnested("a\tb\\\t\\\\\tc\\\\\\\\\td\\\\\\\te", '\t') ==
        Lines{"a", "b", "", "c\td", "e"});
  const std::string name = R"(1/7 "Queen's"; Own\)";
  const Imported imported(ModuleSketch().stack(
      in_column(1), {{"label;x", "'a'"}, marked("Side", "Northmarch"), basic_piece(name)}));
  CHECK(imported.scenario->roster.cards.at(0).name == name);
}

TEST_CASE("a side is found in properties, prototypes, folders, nations and names, in that order") {
  ModuleSketch sketch;
  sketch.players = {"Axis", "Allied Player", "Referee"};
  sketch.prototype("Base", {marked("Owner,Steps", "$who$,2"), {"prototype;Line"}})
      .prototype("Line", {{"prototype;Base;who=Allies"}})
      .folder("Germans", slot_of({basic_piece("Captured British guns")}))
      .folder("US Army", slot_of({basic_piece("Rangers")}))
      .stack(in_column(1),
             {marked("EnemySide", "Axis"), {"prototype;Line"}, basic_piece("Italian partisans")})
      .stack(in_column(2), {{"restrict;Axis,Referee"}, basic_piece("Scouts")})
      .stack(in_column(3), {marked("Nation", "Polish"), basic_piece("Lancers")})
      .stack(in_column(4), {basic_piece("Captured British guns")})
      .stack(in_column(5), {basic_piece("Rangers")})
      .stack(in_column(6), {basic_piece("Italian mules")})
      .stack(in_column(7), {basic_piece("Sappers", "bri_sap.png")});
  const Imported imported(sketch);
  CHECK(imported.units() == Lines{"Captured British guns axis 0401", "Italian mules axis 0601",
                                  "Italian partisans allied-player 0101",
                                  "Lancers allied-player 0301", "Rangers allied-player 0501",
                                  "Sappers allied-player 0701", "Scouts axis 0201"});
  CHECK(imported.scenario->sides.size() == 2);
  CHECK(contains(imported.guesses(),
                 "Axis may have 1 unit, where its name says so: \"Italian mules\""));
}

TEST_CASE(
    "with no sides named, the palette's folders give them, and strays join their neighbours") {
  ModuleSketch sketch;
  sketch.players.clear();
  sketch.folder("Crown", slot_of({basic_piece("Guards")}))
      .folder("League", slot_of({basic_piece("Levy")}));
  for (const int column : {1, 2})
    sketch.stack(in_column(column), {basic_piece("Guards")})
        .stack(in_column(column + 7), {basic_piece("Levy")});
  sketch.stack(in_column(7), {basic_piece("Free company 3-2-4")})
      .stack(in_column(3), {basic_piece("Thing")});
  const Imported imported(sketch);
  CHECK(imported.units() == Lines{"Free company 3-2-4 league 0701", "Guards crown 0101",
                                  "Guards crown 0201", "Levy league 0801", "Levy league 0901"});
  CHECK(imported.card("free-company-3-2-4").faces.at(0).factors == "3-2-4");
  CHECK(contains(imported.omissions(), "nothing to say whose they are: \"Thing\""));
}

TEST_CASE(
    "where nothing names a side, counters go by their colour, or else by their end of the map") {
  const auto sides_with = [](const std::vector<Colour>& colours) {
    ModuleSketch sketch;
    for (const int column : {1, 2, 3, 9}) {
      const std::string image = fmt::format("c{}.png", column);
      sketch.files.emplace("images/" + image, patch(colours.at(sketch.files.size())));
      sketch.stack(in_column(column), {basic_piece(std::to_string(column), image)});
    }
    std::string sides;
    for (const std::string& line : Imported(sketch).units()) sides += line.at(2);
    return sides;
  };
  CHECK(sides_with({green, scarlet, {10, 245, 5}, {250, 12, 0}}) == "nsns");
  CHECK(sides_with({green, green, green, green}) == "nnns");
}

TEST_CASE("markers, cards and scenery are left out and listed, and only public scenery is drawn") {
  ModuleSketch sketch;
  sketch.boards = replaced(sketch.boards, "width", "image='field.png' width");
  sketch.files = {{"images/field.png", patch(azure, 600, 400)}, {"images/tile.png", patch(green)}};
  const PieceTrait ours = marked("Side", "Northmarch");
  sketch.folder("Markers", slot_of({ours, basic_piece("Pontoon")}))
      .stack(in_column(1), {ours, basic_piece("Pontoon")})
      .stack(in_column(2), {ours, basic_piece("Game Turn")})
      .stack(in_column(3), {ours, marked("Type", "Card"), basic_piece("Forced march")})
      .stack(in_column(4), {ours, basic_piece("Turner's Horse")})
      .stack(in_column(5), {{"immob;i;I"}, basic_piece("Dark Forest", "tile.png")})
      .stack(in_column(7),
             {{"hide;;", "someone"}, {"immob;i;I"}, basic_piece("Hidden town", "tile.png")});
  const Imported imported(sketch);
  CHECK(imported.units() == Lines{"Turner's Horse northmarch 0401"});
  for (const char* text : {R"(: "Game Turn", "Hidden town" and "Pontoon")", "Forced march"})
    CHECK(contains(imported.omissions(), text));
  CHECK(contains(imported.module.scenario, "[map.terrain]\nforest = [\"0501\"]\n\n"));
  const Pixels map = imported.pixels(imported.scenario->picture.value().id);
  CHECK(std::array{colour_at(map, 270, 35), colour_at(map, 390, 35)} == std::array{green, azure});
}

TEST_CASE("the map's picture is the same whatever a side has fixed to the map") {
  const auto imported_with = [](const std::vector<std::vector<PieceTrait>>& pieces) {
    ModuleSketch sketch;
    sketch.boards = replaced(sketch.boards, "width", "image='field.png' width");
    sketch.files = {{"images/field.png", patch(azure, 600, 400)}, {"images/x.png", patch(green)}};
    for (std::vector<PieceTrait> traits : pieces) {
      traits.insert(traits.begin(), {"immob;n;V"});
      sketch.stack(in_column(3), traits);
    }
    return Imported(sketch);
  };
  const Imported secrets =
      imported_with({{marked("Side", "Northmarch"), basic_piece("Hill battery 6-4-0", "x.png")},
                     {marked("Side", "Northmarch"), basic_piece("Town wire", "x.png")},
                     {{"restrict;Northmarch"}, basic_piece("Road block", "x.png")},
                     {{"obs;;x.png", "null"}, basic_piece("Bridge charge", "x.png")},
                     {basic_piece("Minefield", "x.png")}});
  CHECK(secrets.scenario->picture.value().id == imported_with({}).scenario->picture.value().id);
  CHECK(!contains(secrets.module.scenario, "[map.terrain]"));
  CHECK(secrets.card("hill-battery-6-4-0").type == "artillery");
  CHECK(secrets.units() == Lines{"Hill battery 6-4-0 northmarch 0301"});
}

TEST_CASE("a marker is told by the last word of its name, and a card by its deck") {
  ModuleSketch sketch;
  const PieceTrait ours = marked("Side", "Northmarch");
  for (const char* name : {"3rd Foot (Turn 4)", "All Weather Fighter", "VP-44 Flying Boats",
                           "Northern Control", "Out of Supply", "VP x10"})
    sketch.stack(in_column(1), {ours, basic_piece(name)});
  sketch.stacks += element("module.map.DrawPile", "name='Events'",
                           slot_of({ours, basic_piece("Infantry Assault")}));
  CHECK(Imported(sketch).units() == Lines{"3rd Foot (Turn 4) northmarch 0101",
                                          "All Weather Fighter northmarch 0101",
                                          "VP-44 Flying Boats northmarch 0101"});
}

TEST_CASE("an early module's names keep their accents, and a tutorial is not its usual set-up") {
  const ModuleSketch sketch =
      ModuleSketch().unit("L\xe9g\xe8re", "Northmarch", 30, 35).setup("Tutorial", {});
  CHECK(Imported(sketch).units() == Lines{"Légère northmarch 0101"});
  CHECK(Imported(sketch).module.setups == Lines{"Tutorial", "New game"});
}

TEST_CASE("a back is the layer that flips, however it is made, and never a shared status") {
  ModuleSketch sketch;
  sketch.files = {{"images/front.png", patch(scarlet)},
                  {"images/back", patch(green)},
                  {"images/other.png", patch(scarlet)},
                  {"images/last.png", patch(azure)},
                  {"images/dot.png", patch(azure, 10, 10)}};
  const PieceTrait ours{"prototype;Ours"};
  sketch
      .prototype("Ours",
                 {layer_trait("Out of supply", "last.png", -1), marked("Side", "Northmarch")})
      .stack(in_column(1), {ours, layer_trait("", "back", -1), basic_piece("Hidden", "front.png")})
      .stack(in_column(2),
             {ours, layer_trait("Flip", ",back", 2), basic_piece("Blank", "front.png")})
      .stack(in_column(3),
             {ours, layer_trait("Steps", "front.png,back,last.png", 1), basic_piece("Steps")})
      .stack(in_column(4),
             {ours, {"emb;F;Flip;;;;;0;0;back,Reduced", "-1"}, basic_piece("Old", "front.png")})
      .stack(in_column(5),
             {ours, layer_trait("Badge", "dot.png", 1, "12;0"), basic_piece("Plain", "other.png")});
  const Imported imported(sketch);
  for (const char* id : {"hidden", "blank", "old"})
    CHECK(faces_of(imported, id) == std::vector{scarlet, green});
  CHECK(faces_of(imported, "steps") == std::vector{scarlet, green, azure});
  CHECK(imported.card("hidden").face == 0);
  CHECK(imported.card("blank").face == 1);
  CHECK(faces_of(imported, "plain") == std::vector{scarlet});
  CHECK(faces_of(imported, "plain", 32) == std::vector{azure});
}

TEST_CASE("factors that are a label are printed on the counter's picture") {
  ModuleSketch sketch;
  sketch.files["images/blank.png"] = patch(green);
  sketch.stack(in_column(1), {{"label;x", "$stats$"},
                              {"PROP;stats", "1-7"},
                              marked("Side", "Northmarch"),
                              basic_piece("A", "blank.png")});
  const Imported imported(sketch);
  const Face face = imported.card("a").faces.at(0);
  CHECK(face.factors == "1-7");
  const Pixels pixels = imported.pixels(face.picture);
  Lines rows(5);
  for (std::size_t at = 0; at < 55; ++at)
    rows[at / 11] += colour_at(pixels, 9 + 2 * (at % 11), 27 + 2 * (at / 11)) == green ? '.' : '#';
  CHECK(rows == Lines{".#......###", "##........#", ".#..###...#", ".#.......#.", "###......#."});
}

TEST_CASE("a GIF is read by its content, and a picture that is not there is listed") {
  // Two pixels by two: red and green, over blue and transparent.
  const std::string gif =
      "GIF89a\2\0\2\0\x81\0\0\xff\0\0\0\xff\0\0\0\xff\0\0\0\x21\xf9\4\1\0\0\3\0"
      "\x2c\0\0\0\0\2\0\2\0\0\2\3\x44\x34\5\0\x3b"s;
  ModuleSketch sketch;
  sketch.files = {{"images/old.gif", gif}, {"images/new.svg", "<svg/>"}};
  for (const char* image : {"old", "new.svg", "lost.png"})
    sketch.stack(in_column(1), {marked("Side", "Northmarch"), basic_piece(image, image)});
  const Imported imported(sketch);
  const Pixels pixels = imported.pixels(imported.card("old").faces.at(0).picture);
  CHECK(std::array{colour_at(pixels, 0, 0), colour_at(pixels, 1, 0), colour_at(pixels, 0, 1),
                   colour_at(pixels, 1, 1)} ==
        std::array{scarlet, green, azure, Colour{255, 255, 255}});
  CHECK(imported.card("lost-png").faces.empty());
  CHECK(contains(imported.omissions(), "does not hold: \"lost.png\""));
  CHECK(contains(imported.omissions(), "or GIF: \"new.svg\""));
}

ModuleSketch with_two_setups() {
  ModuleSketch sketch;
  sketch.files = {{"images/p.png", patch(scarlet)}, {"images/q.png", patch(green)}};
  sketch
      .folder("Northmarch", slot_of({basic_piece("Pikes", "p.png")}, "11") +
                                slot_of({basic_piece("Reserve")}, "12"))
      .folder("Southmarch", slot_of({basic_piece("Guns")}, "21"))
      .unit("Only in a new game", "Northmarch", 30, 35);
  const auto pikes = [](const char* id, int level, const char* state) {
    return piece_text({layer_trait("Flip", "q.png", level), basic_piece("Pikes", "p.png", state)},
                      id);
  };
  // A stack's place overrules its members', and an old save has no ids of slots.
  sketch.setup("The ford", {pikes("1", -1, "Main Map;0;0;11"), pikes("2", 1, "Main Map;0;0"),
                            pikes("3", -1, "Camp;5;5;11"),
                            piece_text({basic_piece("Guns", "", "Main Map;450;140;21")}, "4"),
                            piece_text({basic_piece("Guns", "", "Main Map;150;105;21")}, "5"),
                            "+/6/stack/Main Map;150;105;1;2;@@2", "+/7/stack/null;0;0"});
  return sketch.setup("The pass",
                      {piece_text({basic_piece("Guns", "", "Main Map;30;35;21")}, "1")});
}

TEST_CASE("a saved game gives the set-up, and what is not on the map can be brought on") {
  const Imported imported(with_two_setups());
  CHECK(imported.units() == Lines{"Guns southmarch 0802", "Guns southmarch tray",
                                  "Pikes northmarch 0302", "Pikes northmarch 0302",
                                  "Pikes northmarch tray", "Reserve northmarch tray"});
  CHECK(std::array{imported.card("pikes").face, imported.card("pikes-2").face} ==
        std::array{0U, 1U});
  CHECK(imported.scenario->title == "The Marches: The ford");
  CHECK(imported.scenario->public_rules.free_play);
  CHECK(imported.scenario->public_rules.zones.size() == 2);
  CHECK(contains(imported.guesses(),
                 "cannot start in one place, so these are in the tray: \"Guns\""));
  CHECK(contains(imported.guesses(), "also has \"New game\" and \"The pass\""));
  CHECK(Imported(with_two_setups(), choosing("PASS")).units().at(0) == "Guns southmarch 0101");
  CHECK(contains(refusal_of(with_two_setups().zip(), choosing("The")), "could be any set-up of"));
  CHECK(contains(refusal_of(with_two_setups().zip(), choosing("Siege")),
                 R"(it has "New game", "The ford" and "The pass")"));
}

TEST_CASE("corrections come with the counters that were left out, and change nothing else") {
  const ModuleSketch sketch =
      with_two_setups().folder("Markers", slot_of({basic_piece("Smoke", "q.png")}));
  ModuleSettings settings;
  settings.offers_corrections = true;
  const Imported imported(sketch, settings);
  CHECK(imported.module.scenario == Imported(sketch).module.scenario);
  const auto kind = [&](const char* name) {
    return *std::ranges::find(imported.module.counters, name, &CounterKind::name);
  };
  const CounterKind pikes = kind("Pikes");
  CHECK(pikes.units == Lines{"pikes", "pikes-3"});
  CHECK(pikes.side == "northmarch");
  CHECK(pikes.faces.at(0).layer == "Flip");
  CHECK(pikes.faces.at(1).pictures == Lines{pikes.faces[0].pictures.at(0)});
  CHECK(kind("Smoke").side.empty());
  CHECK(imported.pictures.contains(kind("Smoke").faces.at(0).pictures.at(0)));
  CHECK(contains(imported.module.spare_units, "id = \"smoke\"\nname = \"Smoke\"\ntray = true"));
  CHECK(contains(imported.module.spare_units, "id = \"guns-2\"\nat = \"0302\""));
}

}  // namespace
}  // namespace vedette::test
