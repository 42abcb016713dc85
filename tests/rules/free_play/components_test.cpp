// Printed hex numbers, and counters' faces.

#include "rules/formats/map/picture_tiles.hpp"
#include "rules/formats/map/pixels.hpp"
#include "rules/seat/wire/wire.hpp"
#include "tests/rules/free_play/by_hand.hpp"
#include "tests/support/reading.hpp"

namespace vedette::test {
namespace {

Sketch numbered(const std::string& keys, const HexGrid& grid = {4, 2}) {
  return Sketch().size(grid).tables("[map.numbering]\n" + keys);
}

/// The labels row by row, as a client works them out from its briefing. Each must be read back.
std::string labels_of(const Sketch& sketch) {
  const HexGrid grid = read_public_rules(Game(sketch.read(), {}).briefing(blue)).board.grid();
  std::string labels;
  Sketch filled = sketch;
  for (std::size_t cell = 0; cell < grid.cell_count(); ++cell) {
    const Hex hex = grid.hex_of(cell);
    if (cell > 0) labels += grid.column_of(hex) == 1 ? " / " : " ";
    labels += grid.label(hex);
    filled.blue(std::to_string(cell), grid.label(hex));
  }
  const auto scenario = filled.read();
  for (std::size_t cell = 0; cell < grid.cell_count(); ++cell)
    CHECK(grid.cell_of(scenario->opening.at(cell).at.hex()) == cell);
  return labels;
}

std::string faults_of(const Sketch& sketch) {
  return faults_from([&] { sketch.read(); });
}

TEST_CASE("printed numbers have letters, either order, zeros, separators and any direction") {
  CHECK(labels_of(numbered("columns = 'A'\nrows = 1")) == "A1 B1 C1 D1 / A2 B2 C2 D2");
  CHECK(labels_of(numbered("columns.from = 'Y'\nrows = { from = '10', step = -1 }")) ==
        "Y10 Z10 AA10 BB10 / Y9 Z9 AA9 BB9");
  CHECK(labels_of(numbered("columns = { from = 'z', after_z = 'AB' }")) ==
        "z01 aa01 ab01 ac01 / z02 aa02 ab02 ac02");
  CHECK(labels_of(numbered("columns = { from = 'G', skip = ['I'] }\nrows.from = '0'")) ==
        "G0 H0 J0 K0 / G1 H1 J1 K1");
  CHECK(labels_of(numbered("pattern = '{row}{column}'\ncolumns.from = '00'\nrows.from = '00'")) ==
        "0000 0001 0002 0003 / 0100 0101 0102 0103");
  CHECK(labels_of(numbered("pattern = 'B{column}.{row}'\nrows = { from = '10', step = -1 }")) ==
        "B01.10 B02.10 B03.10 B04.10 / B01.09 B02.09 B03.09 B04.09");
}

TEST_CASE("rows may be staggered or slanted") {
  CHECK(labels_of(numbered("columns = 'A'\nrows = { from = 1, stagger = -1 }")) ==
        "A1 B0 C1 D0 / A2 B1 C2 D1");
  CHECK(labels_of(numbered("columns = 'A'\nrows = { from = 1, step = 2, stagger = 1 }")) ==
        "A1 B2 C1 D2 / A3 B4 C3 D4");
  CHECK(labels_of(numbered("columns = 'A'\nrows = { from = 5, slant = 'down' }")) ==
        "A5 B5 C4 D4 / A6 B6 C5 D5");
  CHECK(labels_of(numbered("columns = 'A'\nrows = { from = 5, slant = 'up' }")) ==
        "A5 B6 C6 D7 / A6 B7 C7 D8");
  CHECK(labels_of(numbered(
            "pattern = '{row}{column}'\nrows = 'A'\ncolumns = { from = 1, slant = 'left' }",
            {2, 3, Stagger::even_rows})) == "A1 A2 / B2 B3 / C2 C3");
}

TEST_CASE("an axis may count below zero, if it says so") {
  CHECK(labels_of(numbered("columns = { from = '-01', negative = true }\nrows = '12'")) ==
        "-0112 0012 0112 0212 / -0113 0013 0113 0213");
  CHECK(labels_of(numbered("columns = { from = 'B', step = -1, negative = true }\nrows = 1")) ==
        "B1 A1 -B1 -C1 / B2 A2 -B2 -C2");
}

TEST_CASE("each sheet has its own prefix, and starts again") {
  CHECK(labels_of(numbered("columns = 'A'\nrows = 1\nsheet = ["
                           "{ size = [2, 2], pattern = '1{column}{row}' },"
                           "{ first = [3, 1], pattern = '2{column}{row}' }]")) ==
        "1A1 1B1 2A1 2B1 / 1A2 1B2 2A2 2B2");
}

TEST_CASE("a bad numbering is refused with its cause, and with no other fault") {
  CHECK(faults_of(numbered("columns = 1\nrows = 1", {12, 12}).blue("a", "55"))
            .ends_with(R"(two hexes would be labelled "111": those in column 11, row 1 and in )"
                       R"(column 1, row 11; put a separator in the pattern, write "from" with its )"
                       "zeros, or give each sheet its own prefix"));
  CHECK(contains(faults_of(numbered("sheet = [{ size = [2, 2] }, { first = [3, 1] }]")),
                 R"(two hexes would be labelled "0101")"));
  CHECK(contains(faults_of(numbered("sheet = [{ size = [3, 2] }]")), "row 1 is on no sheet"));
  CHECK(contains(faults_of(numbered("sheet = [{}, { first = [4, 1] }]")), "more than one sheet"));
  CHECK(contains(faults_of(numbered("rows = { from = '0', step = -1 }")), "would run 1 past 0"));
  CHECK(contains(faults_of(numbered("pattern = '{column}'")), "has {column} and {row} once each"));
  CHECK(contains(faults_of(numbered("columns = 'A1'")), "is not a number or a letter"));
  CHECK(contains(faults_of(numbered("columns.slant = 'down'")), "it is the rows that zigzag"));
}

TEST_CASE("a label is read as people and spreadsheets write it, unless that is ambiguous") {
  const auto hex_in = [](const std::string& keys, const std::string& cell) {
    std::string hex;
    const std::string faults = faults_from([&] {
      const auto scenario = read_among(numbered(keys, {12, 12}).setting("roster = 'u.csv'").toml(),
                                       {{"u.csv", "id;side;hex\na;blue;" + cell + "\n"}});
      hex = scenario->board().grid().code(scenario->opening.at(0).at.hex());
    });
    return faults.empty() ? hex : faults;
  };
  for (const char* cell : {"K7", "k7", " K07 "})
    CHECK(hex_in("columns = 'A'\nrows = 1", cell) == "1107");
  CHECK(contains(hex_in("columns = 'A'\nrows = 1", "1107"), R"(labels run from "A1" to "L12")"));
  CHECK(hex_in("pattern = '1{column}{row}'\ncolumns = 'A'\nrows = 1", "1E5") == "0505");
  CHECK(hex_in("pattern = '{column}-{row}'\ncolumns = 'A'", "C-04") == "0304");
  CHECK(hex_in("columns = '00'\nrows = '00'", "5") == "0106");
  CHECK(hex_in("pattern = '{column}.{row}'", "10,01") == "1001");
  CHECK(contains(hex_in("pattern = '{column}.{row}'", "3.1"), R"(could be "03.01" or "03.10")"));
}

TEST_CASE("the wire keeps its codes, and all text for people has the printed labels") {
  Table table(numbered("columns = 'A'\nrows = 1", {12, 12})
                  .map("hexsides = {}")
                  .terrain("woods", "K8")
                  .tables("[[objective]]\nat = 'C3'")
                  .blue("a", "K7")
                  .red("r", "K9"));
  CHECK(table.unit("a").at().hex() == "1107");
  CHECK(table.game().briefing(blue).objectives(0).name() == "C3");
  CHECK(table.refusal(blue, move("a", "0101")) == "A1 is not next to K7");
  CHECK(contains(table.refusal(blue, move("a", "K8")), "and not its printed label"));
  const v1::Explanation why = table.ask(blue, "why { target { hex: '1109' } }").explanation();
  CHECK(contains(why.DebugString(), "K8 (woods)"));
  CHECK(why.traces(0).hexes(0).hex() == "1108");
}

TEST_CASE("a roster's label that may have lost a zero is refused, unless it is guarded") {
  const auto read = [](const std::string& cell) {
    const Sketch sketch = numbered("pattern = '{column}.{row}'\ncolumns = 1\nrows = 1", {12, 12});
    return read_among(Sketch(sketch).setting("roster = 'u.csv'").toml(),
                      {{"u.csv", "Name,Side,Hex\nA,blue," + cell + "\n"}});
  };
  const auto row_of = [&](const std::string& cell) {
    const auto scenario = read(cell);
    return scenario->board().grid().row_of(scenario->opening.at(0).at.hex());
  };
  CHECK(contains(faults_from([&] { read("3.1"); }), R"(could be "3.1" or "3.10")"));
  CHECK(row_of("'3.1") == 1);
  CHECK(row_of("3.10") == 10);
  CHECK(row_of("3.2") == 2);
}

TEST_CASE("factors are read from a roster, unless a spreadsheet has made dates of them") {
  const auto read = [](const std::string& cells) {
    return read_among(by_hand().setting("roster = 'u.csv'").toml(),
                      {{"u.csv", "Name,Side,Hex,Factors,Back,Face\nA,blue,0101," + cells + "\n"}});
  };
  CHECK(read("'6-4-8,3-2-8,2")->opening.at(0).strength == 3);
  CHECK(read("6\u20134\u20138,,")->roster.cards.at(0).movement.points() == 8);
  CHECK(read("(2)-1-5,,")->roster.cards.at(0).faces.at(0).factors == "(2)-1-5");
  for (const std::string date : {"6/4/08", "06.04.2008", "2008-06-04", "4-Jun"})
    CHECK(contains(faults_from([&] { read(date + ",,"); }), "is a date"));
  CHECK(contains(faults_from([&] { read("6-4-8,,2"); }), "the counter has no face 2"));
}

TEST_CASE("a seat gets the picture of a face only while it may examine it") {
  const Sketch sketch = by_hand()
                            .setting("sight.examine_within = 1")
                            .blue("a", "0505")
                            .red("r", "0507", "picture = ['front.png', 'back.png']");
  const Folder folder{{"front.png", png_of(8, 8)}, {"back.png", png_of(9, 9)}};
  Table table(read_among(sketch.toml(), folder), "secret");
  const auto fetched = [&](SeatIndex seat, const char* name) {
    const std::string id = picture_id_of(folder.at(name));
    const v1::Pictures reply = table.ask(seat, "pictures { ids: '" + id + "' }").pictures();
    return reply.pictures_size() == 1 && reply.pictures(0).data() == folder.at(name);
  };
  CHECK(fetched(red, "back.png"));
  CHECK(table.contacts(blue) == Lines{"1 at 0507 top infantry"});
  CHECK_FALSE(fetched(blue, "front.png"));
  CHECK(contains(table.refusal(blue, "add_unit { unit { id: 'b' in_tray: true faces { picture: '" +
                                         picture_id_of(folder.at("front.png")) + "' } } }"),
                 "none of your units has the picture"));
  table.play(blue, move("a", "0506"));
  CHECK(fetched(blue, "front.png"));
  CHECK_FALSE(fetched(blue, "back.png"));
  table.play(blue, "concede {}");
  CHECK(fetched(blue, "back.png"));
  CHECK(contains(faults_from([&] { read_among(sketch.toml(), {{"front.png", png_of(1025, 9)}}); }),
                 "no side over 1024"));
}

TEST_CASE("a large map is cut into tiles, at each half of its size") {
  Pixels scan{4100, 30, 3};
  std::fill_n(scan.bytes.rbegin(), scan.bytes.size() / 2, 255);
  const std::map<std::string, std::string> tiles = tiles_of(as_png(scan).value());
  Lines names;
  for (const auto& [name, jpeg] : tiles) names.push_back(name);
  CHECK(names == words_in("0-0-0 0-1-0 0-2-0 0-3-0 0-4-0 1-0-0 1-1-0 1-2-0 2-0-0 2-1-0 3-0-0"));
  CHECK(names == tile_names(4100, 30));
  CHECK(tile_names(4096, 4096).empty());
  const std::string& whole = tiles.at("3-0-0");
  const Pixels small = pixels_of(whole, read_picture_header(whole).value(), true).value();
  CHECK(std::pair(small.width, small.height) == std::pair<std::size_t, std::size_t>(513, 4));
  CHECK(small.bytes.front() < 30);
  CHECK(small.bytes.back() > 225);
}

}  // namespace
}  // namespace vedette::test
