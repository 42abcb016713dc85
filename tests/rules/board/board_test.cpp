#include <functional>
#include <set>
#include <utility>

#include "rules/board/hex/hex_grid.hpp"
#include "rules/board/hex/hex_line.hpp"
#include "rules/text/quoting.hpp"
#include "tests/reference/plain_sight.hpp"
#include "tests/support/checks.hpp"

namespace vedette::test {
namespace {

Lines neighbours_of(const HexGrid& grid, const std::string& label) {
  Lines labels;
  for (const Hex direction : hex_directions)
    labels.push_back(grid.label(*grid.parse(label) + direction));
  return labels;
}

template <class Transform>
void check_lines_follow(Transform transform) {
  for (const HexLine& line : lines_within(12)) {
    std::set<Trace> expected;
    for (Trace trace : line.traces) {
      std::ranges::transform(trace, trace.begin(), transform);
      expected.insert(trace);
    }
    const std::vector<Trace> actual = line_to(transform(line.offset)).traces;
    CHECK(std::set(actual.begin(), actual.end()) == expected);
  }
}

TEST_CASE("the low columns decide which hexes are neighbours") {
  const HexGrid even{12, 12, Stagger::even_columns};
  CHECK(neighbours_of(even, "0304") == Lines{"0404", "0305", "0204", "0203", "0303", "0403"});
  CHECK(neighbours_of(even, "0404") == Lines{"0505", "0405", "0305", "0304", "0403", "0504"});
  const HexGrid odd{12, 12, Stagger::odd_columns};
  CHECK(neighbours_of(odd, "0304") == Lines{"0405", "0305", "0205", "0204", "0303", "0404"});
}

TEST_CASE("on a pointy-topped map, the rows that sit to the right do") {
  const auto around = [](Stagger stagger, const std::string& label) {
    Lines labels = neighbours_of({12, 12, stagger}, label);
    std::ranges::sort(labels);
    return labels;
  };
  CHECK(around(Stagger::even_rows, "0304") ==
        Lines{"0204", "0303", "0305", "0403", "0404", "0405"});
  CHECK(around(Stagger::even_rows, "0305") ==
        Lines{"0204", "0205", "0206", "0304", "0306", "0405"});
  CHECK(around(Stagger::odd_rows, "0304") == Lines{"0203", "0204", "0205", "0303", "0305", "0404"});
}

TEST_CASE("labels have six digits once a side of the map exceeds 99") {
  CHECK(HexGrid{99, 99}.label(HexGrid{}.at(3, 99)) == "0399");
  CHECK(HexGrid{5, 100}.label(HexGrid{}.at(3, 4)) == "003004");
  CHECK_FALSE(HexGrid{5, 100}.parse("0304"));
  for (const char* text : {"", "304", "03040", "03a4", "-304", "+304", " 304"}) {
    CHECK_FALSE(HexGrid{12, 12}.parse(text));
  }
}

TEST_CASE("every cell has one label, and the edges are where they should be") {
  for (const Stagger stagger :
       {Stagger::even_columns, Stagger::odd_columns, Stagger::even_rows, Stagger::odd_rows}) {
    const HexGrid grid{7, 5, stagger};
    for (std::size_t cell = 0; cell < grid.cell_count(); ++cell) {
      const Hex hex = *grid.parse(grid.label(grid.hex_of(cell)));
      CHECK(grid.contains(hex));
      CHECK(grid.cell_of(hex) == cell);
    }
    for (const char* off : {"0001", "0100", "0801", "0106", "0206", "0200"}) {
      CHECK_FALSE(grid.contains(*grid.parse(off)));
    }
  }
}

TEST_CASE("within 12 hexes, 108 of the 468 lines have two traces") {
  const std::vector<HexLine> lines = lines_within(12);
  CHECK(lines.size() == 468);
  CHECK(std::ranges::count(lines, 2, [](const HexLine& line) { return line.traces.size(); }) ==
        108);
}

TEST_CASE("a line enters just the hexes that it cuts, one neighbour after another") {
  bool some_enter_extra_hexes = false;
  std::vector<HexLine> lines = lines_within(14);
  for (const Hex far : {Hex{40, -20}, {33, 33}, {-57, 19}, {1, 70}}) lines.push_back(line_to(far));
  for (const HexLine& line : lines) {
    std::set<std::set<Hex>> entered;
    for (const Trace& trace : line.traces) {
      entered.emplace(trace.begin(), trace.end());
      CHECK(trace.back() == line.offset);
      CHECK(std::ranges::adjacent_find(trace, std::not_fn(adjacent)) == trace.end());
      some_enter_extra_hexes |= std::cmp_greater(trace.size(), line.distance);
    }
    CHECK(entered == std::set{plain_trace({}, line.offset, 1), plain_trace({}, line.offset, -1)});
  }
  CHECK(some_enter_extra_hexes);
}

TEST_CASE("lines turn and mirror with the map") {
  check_lines_follow([](Hex hex) { return Hex{-hex.r, hex.q + hex.r}; });
  check_lines_follow([](Hex hex) { return Hex{hex.r, hex.q}; });
}

TEST_CASE("someone's text cannot break a line, steer a terminal or spoil UTF-8") {
  CHECK(printable("Aufklärung 戦車 🙂") == "Aufklärung 戦車 🙂");
  CHECK(printable("a\nb\x1b[2J\xc2\x9b") == R"(a\x0ab\x1b[2J\xc2\x9b)");
  CHECK(printable("\xff\xe2\x82 \xed\xa0\x80\xc0\xaf") == R"(\xff\xe2\x82 \xed\xa0\x80\xc0\xaf)");
  CHECK(quote(std::string(63, 'a') + "ää") == '"' + std::string(63, 'a') + "ä...\"");
}

}  // namespace
}  // namespace vedette::test
