// A module's counters start on the hexes that its map prints.

#include <cmath>

#include "rules/board/drawing_layout.hpp"
#include "tests/rules/vassal/imported.hpp"

namespace vedette::test {
namespace {

ModuleSketch numbered(const std::string& size, const std::string& grid,
                      const std::string& numbering) {
  ModuleSketch sketch;
  sketch.boards = board_of("name='Field' " + size, hex_grid_of(grid, numbering));
  return sketch;
}

std::string label_at(ModuleSketch sketch, double x, double y) {
  const std::string line = Imported(sketch.unit("U", "Northmarch", x, y)).units().at(0);
  return line.substr(std::size("U northmarch"));
}

TEST_CASE("each kind of numbering gives the label that was worked out by hand") {
  // The hex at (210, 210) is in VASSAL's column 3 and row 2. Descending counts from 9 and from 7.
  const std::string grid = "dx='60' dy='70' x0='30' y0='35'";
  const std::map<std::string, std::string> labels{
      {"stagger='false'", "0403"},
      {"", "0404"},
      {"first='V' stagger='false'", "0304"},
      {"hOff='0' vOff='10' stagger='false'", "0312"},
      {"hLeading='0' vLeading='2' sep='.' stagger='false'", "4.003"},
      {"hType='A' hOff='0' vLeading='0' stagger='false'", "D3"},
      {"hType='A' hOff='24' vLeading='0' stagger='false'", "BB3"},
      {"vType='A' first='V' sep='-' stagger='false'", "D-04"},
      {"hDescend='true' stagger='false'", "0703"},
      {"vDescend='true' stagger='false'", "0406"},
      {"vDescend='true'", "0405"},
      {"hOff='-2' vOff='-1' stagger='false'", "0101"},
      {"locationFormat='N$gridLocation$' stagger='false'", "N0403"},
      {"locationFormat='$row$:$column$' stagger='false'", "03:04"},
      {"sep='/' stagger='false'", "04-03"},
      {"none", "0403"}};
  for (const auto& [numbering, label] : labels) {
    INFO(std::string(numbering));
    CHECK(label_at(numbered("width='600' height='400'", grid, numbering), 210, 210) == label);
  }
  // A counter need not be at its hex's centre. This one is in the point of the hex to its right.
  CHECK(label_at({}, 174, 210) == "0403");
}

struct Scheme {
  bool sideways = false;
  bool stagger = false;
  bool across_descends = false;
  bool down_descends = false;
  bool oblique = false;

  static constexpr int offset = 12;

  std::array<double, 2> centre(int column, int row) const {
    const double u = -41 + column * 50.5;
    const double v = 17 + row * 58.25 + (column % 2 == 0 ? 0 : 29.125);
    return sideways ? std::array{v, u} : std::array{u, v};
  }

  /// VASSAL's rule, on a board of 420 by 350.
  std::string label(int raw_column, int row) const {
    const int most_down = 7;
    const int most_across = 7;
    int column = raw_column;
    const bool reverses_rows = sideways ? across_descends : down_descends;
    if (sideways ? down_descends : across_descends)
      column = (sideways ? most_down : most_across) - column;
    if (reverses_rows) row = (sideways ? most_across : most_down) - row;
    if (stagger && raw_column % 2 != 0) row += reverses_rows ? -1 : 1;
    if (oblique) row += stagger ? column / 2 : 1 - column / 2;
    return fmt::format("{:02}{:02}", column + offset, row + offset);
  }

  ModuleSketch module() const {
    ModuleSketch sketch =
        numbered("image='field.png'",
                 fmt::format("dx='50.5' dy='58.25' x0='-41' y0='17' sideways='{}'", sideways),
                 fmt::format("stagger='{}' hDescend='{}' vDescend='{}' hOff='{}' vOff='{}'",
                             stagger, across_descends, down_descends, offset, offset));
    if (oblique)
      sketch.boards = with_each(sketch.boards, ".HexGridNumbering", ".ObliqueHexGridNumbering");
    sketch.files["images/field.png"] = patch(green, 420, 350);
    return sketch;
  }
};

/// The picture's pixel that lies under a unit.
std::array<double, 2> pixel_under(const Imported& imported, UnitIndex unit) {
  const DrawingLayout layout(imported.scenario->board());
  const DrawingPoint at = layout.at(imported.scenario->opening[unit].at);
  const Picture& picture = imported.scenario->picture.value();
  const Pixels pixels = imported.pixels(picture.id);
  return {
      (at.x / layout.size().x - picture.left) / picture.width * static_cast<double>(pixels.width),
      (at.y / layout.size().y - picture.top) / picture.height * static_cast<double>(pixels.height)};
}

TEST_CASE(
    "under every mixture of the ways to count, hexes have VASSAL's labels and lie on the picture") {
  for (unsigned bits = 0; bits < 32; ++bits) {
    CAPTURE(bits);
    const auto has = [&](unsigned bit) { return (bits >> bit & 1U) != 0; };
    const Scheme scheme{has(0), has(1), has(2), has(3), has(4)};
    ModuleSketch sketch = scheme.module();
    Lines wanted;
    for (int column = 1; column <= 7; ++column) {
      for (int row = 0; row <= 5; ++row) {
        const auto [x, y] = scheme.centre(column, row);
        sketch.unit(scheme.label(column, row), "Northmarch", x, y);
        wanted.push_back(fmt::format("{0} northmarch {0}", scheme.label(column, row)));
      }
    }
    const Imported imported(sketch);
    std::ranges::sort(wanted);
    CHECK(imported.units() == wanted);
    const auto [x, y] = pixel_under(imported, 6 + 4);
    CHECK(std::hypot(x - scheme.centre(2, 4)[0], y - scheme.centre(2, 4)[1]) < 0.5);
  }
}

TEST_CASE("a grid in a zone descends from the zone's size, and other zones are not the map") {
  ModuleSketch sketch;
  sketch.boards = board_of(
      "name='Field' width='900' height='800'",
      zoned_grid_of(
          zone_of("name='Reserve' path='0,300;100,300;100,400;0,400'") +
          zone_of("name='Vale' locationFormat='$gridLocation$' path='0,20;600,20;600,440;0,440'",
                  hex_grid_of("dx='60' dy='70' x0='30' y0='35' sideways='true'",
                              "vDescend='true' stagger='false'"))));
  sketch.unit("Pikes", "Northmarch", 175, 150)
      .unit("Guns", "Southmarch", 50, 350)
      .unit("Carts", "Southmarch", 800, 700);
  const Imported imported(sketch);
  CHECK(imported.units() ==
        Lines{"Carts southmarch tray", "Guns southmarch tray", "Pikes northmarch 0603"});
  CHECK(imported.scenario->board().grid().is_pointy());
  CHECK(contains(imported.omissions(), "line up with the map's: \"Reserve\""));
}

TEST_CASE("zones with grids of their own become sheets") {
  const auto half = [](const char* name, int left, int offset) {
    return zone_of(
        fmt::format(
            "name='{0}' locationFormat='$name$$gridLocation$' path='{1},0;{2},0;{2},400;{1},400'",
            name, left, left + 300),
        hex_grid_of("dx='60' dy='70' x0='30' y0='35'", fmt::format("hOff='{}'", offset)));
  };
  ModuleSketch sketch;
  sketch.boards = board_of("name='Field' width='600' height='400'",
                           zoned_grid_of(half("W", 0, 1) + half("E", 300, -4)));
  CHECK(label_at(sketch, 270, 105) == "W0502");
  CHECK(label_at(sketch, 330, 140) == "E0103");
  sketch.stack("useGridLocation='true' location='E0304' x='1' y='1'",
               {marked("Side", "Southmarch"), basic_piece("Guns")});
  CHECK(Imported(sketch).units() == Lines{"Guns southmarch E0304"});
}

TEST_CASE("boards side by side are one map, with a margin, and one may be turned round") {
  ModuleSketch sketch;
  sketch.map_attributes = "edgeWidth='100' edgeHeight='50'";
  const std::string grid = hex_grid_of("dx='60' dy='70' x0='30' y0='35'", "stagger='false'");
  sketch.boards = board_of("name='Board 1' image='one.png'", grid) +
                  board_of("name='Board 7' image='seven.png'", grid);
  Pixels seven{240, 280, 3};
  for (std::size_t at = 0; at < seven.bytes.size(); at += 3)
    seven.bytes[at + (at < seven.bytes.size() / 2 ? 0 : 2)] = 255;
  sketch.files = {{"images/one.png", patch(green, 240, 280)},
                  {"images/seven.png", as_png(seven).value()}};
  const auto unit = [](const char* name, int x, int y) {
    return piece_text(
        {marked("Side", "Northmarch"), basic_piece(name, "", fmt::format("Main Map;{};{};", x, y))},
        name);
  };
  sketch.setup("Abreast", {"Main MapBoardPicker\tBoard 1\t0\t0\tBoard 7\t1\t0", unit("A", 130, 85),
                           unit("B", 430, 190)});
  sketch.setup("In depth",
               {"Main MapBoardPicker\tBoard 1\t0\t0\tBoard 7\t0\t1", unit("B", 250, 435)});
  sketch.setup("Turned", {"Main MapBoardPicker\tBoard 7/rev\t0\t0", unit("B", 310, 295)});
  const Imported abreast(sketch);
  CHECK(abreast.units() == Lines{"A northmarch 1:0101", "B northmarch 7:0202"});
  const Pixels both = abreast.pixels(abreast.scenario->picture.value().id);
  CHECK(std::array{colour_at(both, 100, 50), colour_at(both, 400, 50)} ==
        std::array{green, scarlet});
  CHECK(Imported(sketch, choosing("depth")).units() == Lines{"B northmarch 7:0302"});
  const Imported turned(sketch, choosing("turned"));
  CHECK(turned.units() == Lines{"B northmarch 0101"});
  CHECK(colour_at(turned.pixels(turned.scenario->picture.value().id), 100, 50) == azure);
  CHECK(Imported(sketch, choosing("Abreast", "Board 7")).units() ==
        Lines{"A northmarch tray", "B northmarch 0202"});
}

TEST_CASE("hexes that count below zero, at a seam or on a slant, cost no other hex its label") {
  ModuleSketch sketch;
  const std::string grid = hex_grid_of("dx='50' dy='60' x0='0' y0='30'",
                                       "hType='A' hOff='0' vLeading='0' stagger='false'");
  sketch.boards = board_of("name='1' width='400' height='240'", grid) +
                  board_of("name='2' width='400' height='240'", grid);
  for (const char* layout :
       {"1\t0\t0\t2/rev\t0\t1", "2/rev\t0\t0\t1\t0\t1", "1/rev\t0\t0\t2/rev\t0\t1"}) {
    const int y = std::string_view(layout).starts_with("2/rev") ? 150 : 390;
    ModuleSketch laid = sketch;
    laid.setup("S", {fmt::format("Main MapBoardPicker\t{}", layout),
                     piece_text({marked("Side", "Northmarch"),
                                 basic_piece("U", "", fmt::format("Main Map;300;{};", y))},
                                "1")});
    CHECK(Imported(laid).units() == Lines{"U northmarch 2:C2"});
  }
  ModuleSketch slanted =
      numbered("width='1200' height='400'", "dx='60' dy='70' x0='70' y0='35'", "stagger='false'");
  slanted.boards = with_each(slanted.boards, ".HexGridNumbering", ".ObliqueHexGridNumbering");
  CHECK(label_at(slanted, 70 + 60 * 4, 35 + 70 * 3) == "0503");
  CHECK(label_at(slanted, 70 + 60 * 14, 35 + 70 * 1) == "15-04");
}

TEST_CASE("a town that is a zone stays on the map, and a board of unknown size is said to be") {
  ModuleSketch sketch;
  const auto square = [](const char* name, int left) {
    return zone_of(
        fmt::format("name='{0}' path='{1},0;{2},0;{2},70;{1},70'", name, left, left + 60));
  };
  sketch.boards =
      board_of("name='Field' image='dot.png'",
               zoned_grid_of(hex_grid_of("dx='60' dy='70' x0='30' y0='35'", "stagger='false'") +
                             square("Aldwater", 120) + square("Holding box", 240)));
  sketch.files["images/dot.png"] = patch(green, 1, 1);
  const Imported imported(sketch.unit("A", "Northmarch", 150, 35)
                              .unit("B", "Northmarch", 270, 35)
                              .unit("C", "Northmarch", 2430, 35));
  CHECK(imported.units() == Lines{"A northmarch 0301", "B northmarch tray", "C northmarch 4101"});
  CHECK(contains(imported.guesses(), "has no picture that gives its size"));
}

TEST_CASE("labels that would repeat get a separator, and a custom numbering is not guessed at") {
  const std::string grid = "dx='60' dy='70' x0='30' y0='35'";
  CHECK(label_at(
            numbered("width='900' height='900'", grid, "hLeading='0' vLeading='0' stagger='false'"),
            210, 210) == "4.3");
  ModuleSketch custom = numbered("width='600' height='400'", grid, "hOff='20'");
  custom.boards =
      with_each(custom.boards, "VASSAL.build.module.map.boardPicker.board.mapgrid.", "marches.");
  const Imported imported(custom.unit("U", "Northmarch", 210, 210));
  CHECK(imported.units() == Lines{"U northmarch 0403"});
  CHECK(contains(imported.guesses(), "no hex numbers that can be read"));
  CHECK(contains(imported.omissions(), "custom class marches.HexGridNumbering"));
}

TEST_CASE("a stack's label overrules its pixels, unless the board has no such label") {
  ModuleSketch sketch;
  sketch
      .stack("useGridLocation='true' location='0705' x='30' y='35'",
             {marked("Side", "Northmarch"), basic_piece("A")})
      .stack("useGridLocation='false' location='0705' x='30' y='105'",
             {marked("Side", "Northmarch"), basic_piece("B")})
      .stack("useGridLocation='true' location='Keep' x='90' y='70'",
             {marked("Side", "Northmarch"), basic_piece("C")});
  const Imported imported(sketch);
  CHECK(imported.units() == Lines{"A northmarch 0705", "B northmarch 0102", "C northmarch 0201"});
  CHECK(contains(imported.guesses(), "no place called \"Keep\""));
}

TEST_CASE("a map with no hexes is a table, on which enemies may touch but not overlap") {
  ModuleSketch sketch;
  sketch.boards = board_of(
      "name='Field' width='1000' height='500'",
      element("module.map.boardPicker.board.SquareGrid", "dx='50' dy='50' x0='25' y0='25'"));
  sketch.unit("A", "Northmarch", 125, 75)
      .unit("B", "Southmarch", 175, 75)
      .unit("C", "Southmarch", 110, 80);
  sketch.stack("x='1000' y='500'",
               {{"rotate;8", "3"}, marked("Side", "Northmarch"), basic_piece("D")});
  const Imported imported(sketch);
  CHECK(imported.module.summary == "a table of 20 by 10 inches, and 4 units with 3 on the map");
  for (const char* text : {"at = [2.5, 1.5]", "at = [3.5, 1.5]", "name = \"C\"\ntray = true",
                           "at = [20, 10]\nfacing = 135"})
    CHECK(contains(imported.module.scenario, text));
  sketch.boards = board_of("name='Field' width='1500' height='750'", "");
  CHECK(Imported(sketch).module.summary.starts_with("a table of 20 by 10 inches"));
}

}  // namespace
}  // namespace vedette::test
