// Drawings, pictures, packed files, starters, and mistakes in scenarios.

#include "rules/formats/scenario/starter.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {
namespace {

std::string mill() {
  return Sketch()
      .terrain("woods", "0304")
      .blue("a1", "0304", "traits = ['recon']")
      .red("g1", "1010")
      .toml();
}

std::string scenario_faults(const std::string& text, const Folder& folder = {}) {
  return faults_from([&] { read_among(text, folder); });
}

std::string drawn(const std::string& drawing, const std::string& legend = "") {
  return "format = 1\nrules = 'operational-hex'\n[map]\ndrawing = '''\n" + drawing +
         "'''\n[map.legend]\n" + legend + "\n[[side]]\nid = 'blue'\n[[side]]\nid = 'red'\n";
}

TEST_CASE("a scenario is the same in any encoding, letter case or way to write a hex") {
  const std::string clean = opening_of(read_among(mill()));
  const Lines forms{"\xef\xbb\xbf" + mill(),
                    with_each(mill(), "\n", "\r\n"),
                    in_utf16(mill()),
                    replaced(mill(), "'recon'", "' Recon '"),
                    replaced(mill(), "'operational-hex'", "' Operational-Hex '"),
                    replaced(mill(), "woods", "WOODS"),
                    replaced(mill(), "columns", "Columns"),
                    with_each(mill(), "'0304'", "'03.04'"),
                    with_each(mill(), "'0304'", "' 0304 '"),
                    with_each(mill(), "'0304'", "'304'"),
                    with_each(mill(), "'0304'", "304"),
                    with_each(mill(), "'0304'", "3.04")};
  for (const std::string& form : forms) {
    CAPTURE(form);
    CHECK(form != mill());
    CHECK(opening_of(read_among(form)) == clean);
  }
  CHECK(read_among("title = 'Aufkl\xe4rung \x96 1'\n" + mill())->title == "Aufklärung – 1");
}

TEST_CASE("slips of syntax do not hide a scenario's other faults") {
  const std::string faults =
      scenario_faults("title = \u201cMill\u201d\nreview = True\nplay = at-once\ntruns = 3\n" +
                      replaced(replaced(mill(), "'1010'", "0909"), "'recon'", "'recno'"));
  for (const char* fault :
       {"s.toml:1:9: this is not valid TOML: these quotation marks are curly",
        "write true in lower case", R"(text goes in quotation marks, as in "at-once")",
        R"(did you mean "turns"?)", R"(put the hex in quotation marks, as in "0909")",
        R"(did you mean "recon"?)"}) {
    CAPTURE(faults);
    CHECK(contains(faults, fault));
  }
}

TEST_CASE("nor does a fault in the map's size, or in a list of several lines") {
  const std::string last = "\n[[objective]]\nnmae = 'x'\n";
  for (const std::string& text : {replaced(mill(), "columns", "colums"),
                                  replaced(mill(), "['0304',]", "[\n0304, '0305',\n03.06\n]"),
                                  replaced(Sketch::on_a_table().toml(), "width", "widht")}) {
    CAPTURE(text);
    CHECK(contains(scenario_faults(text + last), R"(did you mean "name"?)"));
  }
}

TEST_CASE("a scenario declares traits of its own, which tell an enemy nothing") {
  const std::string veteran = replaced(mill(), "'recon'", "'recon', 'Veteran'");
  CHECK(contains(scenario_faults(veteran), R"(there is no unit trait "veteran")"));
  CHECK(contains(scenario_faults("traits.unit = ['veterans']\n" + veteran),
                 R"(did you mean "veterans"?)"));
  const auto declared = read_among("traits.unit = ['veteran']\n" + veteran);
  const auto told = [](const auto& scenario, SeatIndex seat) {
    return Game(scenario, {"secret"}).snapshot(seat).DebugString();
  };
  CHECK(contains(told(declared, blue), R"(traits: "veteran")"));
  CHECK(told(declared, red) == told(read_among(mill()), red));
}

TEST_CASE("a map may be drawn in characters") {
  const auto scenario = read_among(drawn(" . w ♣\n\n^w.\n", R"(w = 'woods'
"♣" = ['woods', 'road']
"^" = { terrain = 'vantage', elevation = 40 }
[map.terrain]
village = ["0302"])"));
  CHECK(terrain_rows(*scenario) == Lines{"clear woods woods+road", "vantage woods village"});
  CHECK(scenario->board().hexes().elevation == std::vector<std::int16_t>{0, 0, 0, 40, 0, 0});
}

TEST_CASE("a fault in a drawing is reported at its character") {
  CHECK(scenario_faults(drawn("...\n. x .\n"))
            .starts_with(R"(s.toml:6:3: "x" is not in the legend)"));
  CHECK(scenario_faults(drawn("...\n..\n...\n"))
            .starts_with("s.toml:6:1: row 2 has 2 hexes, but the map has 3 columns"));
  CHECK(contains(scenario_faults(drawn("w\n", "w = 'wods'")), R"(did you mean "woods"?)"));
  CHECK(contains(scenario_faults(drawn(".\n", "ww = 'woods'")), R"("ww" is not one character)"));
  CHECK(contains(scenario_faults(drawn(std::string(1000, '.'))), "at most 999 rows of 999"));
}

TEST_CASE("a picture is lined up by two of its pixels") {
  const auto picture = [](const std::string& keys) {
    const Sketch sketch =
        Sketch::on_a_table(40, 20).map("picture = { file = 'p.png'" + keys + " }");
    return read_among(sketch.toml(), {{"p.png", png_of(500, 300)}})->picture.value();
  };
  CHECK(picture("").width == 1);
  const Picture lined_up = picture(", from = [40, 50], to = [440, 250]");
  CHECK(lined_up.left == doctest::Approx(-0.1));
  CHECK(lined_up.top == doctest::Approx(-0.25));
  CHECK(lined_up.width == doctest::Approx(1.25));
  CHECK(lined_up.height == doctest::Approx(1.5));
  CHECK(contains(faults_from([&] { picture(", from = [440, 50], to = [40, 250]"); }),
                 R"("to" must be to the right of "from")"));
}

TEST_CASE("a picture is a PNG or a JPEG, within limits") {
  const auto faults = [](const std::string& bytes) {
    return scenario_faults(Sketch().map("picture = 'p'").toml(), {{"p", bytes}});
  };
  const std::string jpeg("\xff\xd8\xff\xe0\0\2\xff\xc0\0\x11\x08\x50\0\x01\0", 15);
  CHECK(contains(faults(jpeg), "the picture is 256 by 20480 pixels"));
  CHECK(faults(replaced(jpeg, "\x50", "\x01")).empty());
  CHECK(faults(png_of(16384, 8192)).empty());
  CHECK(contains(faults(png_of(16384, 8193)), "shrink it to 128 megapixels"));
  CHECK(contains(faults(png_of(9, 9) + std::string(64U << 20U, 'x')), "over the limit of 64 MiB"));
  CHECK(contains(faults("<svg onload='alert(1)'/>"), "is not a PNG or a JPEG"));
}

TEST_CASE("a packed scenario is the same game with no other file, and packs to itself") {
  const FindFile beside = files_in(
      {{"house.toml", "format = 1\nname = 'house'\nextends = 'operational-hex'\nturns = 7\n"},
       {"forces/u.csv", in_utf16("id\tside\tname\tat\r\na\tblue\tJ\xe4ger '''\t304\r\n")},
       {"plain.csv", "id,side,at\ng,red,0909\n"},
       {"p.png", png_of(50, 40)}});
  const FindRules rules = [&](const std::string& name) {
    return find_bundled_rules(name) ? find_bundled_rules(name) : beside(name);
  };
  const SourceFile loose{"s.toml", Sketch()
                                       .rules("house.toml")
                                       .setting("roster = ['forces/u.csv', 'plain.csv']")
                                       .map("picture = 'p.png'")
                                       .toml()};
  const std::string packed = pack_scenario(loose, rules, beside);
  const auto scenario = read_scenario({"packed.toml", packed});
  CHECK(opening_of(scenario) == opening_of(read_scenario(loose, rules, beside)));
  CHECK(scenario->public_rules.turns == 7);
  CHECK(scenario->pictures.at(0).bytes == png_of(50, 40));
  CHECK(packed.starts_with(loose.text));
  CHECK(pack_scenario({"packed.toml", packed}, find_bundled_rules, {}) == packed);
}

TEST_CASE("every rule set has a starter with both sides on the board") {
  for (const BundledFile& file : bundled_rules()) {
    CAPTURE(file.name);
    const ChosenRules chosen = choose_rules({std::string(file.name)}, find_bundled_rules);
    const auto scenario = read_among(write_starter(chosen, find_bundled_rules));
    const Game game(scenario, {"secret"});
    CHECK(game.snapshot(blue).units_size() == 1);
    CHECK(game.snapshot(red).units_size() == 1);
    CHECK(chosen.names.back() == file.name);
  }
}

TEST_CASE("a starter's boats are at sea, however much of the map is land") {
  const auto scenario = read_among(write_starter(
      choose_rules({"torpedo-boat-raid"}, find_bundled_rules), find_bundled_rules,
      "[map]\ncolumns = 5\nrows = 1\n[map.terrain]\nland = ['0101', '0301', '0501']\n"));
  const Game game(scenario, {"secret"});
  CHECK(std::set{game.snapshot(blue).units(0).at().hex(), game.snapshot(red).units(0).at().hex()} ==
        std::set<std::string>{"0201", "0401"});
}

}  // namespace
}  // namespace vedette::test
