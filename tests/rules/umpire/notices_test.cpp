// A side is told in so many words of its actions, of the referee's doings, and of what it scored.

#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

Lines last_notices(const Table& table, SeatIndex seat) {
  Lines lines;
  for (const v1::Update update = table.update(seat).value_or(v1::Update());
       const v1::Event& event : update.events()) {
    const v1::Notice& notice = event.notice();
    if (notice.has_acted()) lines.push_back(notice.acted().ShortDebugString());
    if (notice.has_corrected()) lines.push_back(notice.corrected().ShortDebugString());
  }
  return lines;
}

TEST_CASE("an action is told to its side and the referee, and not to an enemy who watches") {
  Table table(Sketch::on_a_table().rules("terrain-class").blue("a", "5,5").red("r", "9,5"));
  table.play(blue, act("flare", "a", "8,8"));
  const Lines told{R"(action: "flare" units: "a" target { point { x: 8 y: 8 } })"};
  CHECK(last_notices(table, blue) == told);
  CHECK(last_notices(table, referee) == told);
  CHECK(last_notices(table, red) == Lines{});
}

TEST_CASE("an owner is told when the referee moves, changes, adds or takes off a unit") {
  Table table(Sketch().blue("a", "0505").blue("b", "0505").red("r", "0506"));
  for (const auto& [order, id] :
       {std::pair("edit_unit { id: 'a' at { hex: '0504' } }", "a"),
        {"edit_unit { id: 'b' strength: 1 }", "b"},
        {"add_unit { unit { id: 'c' side: 'blue' at { hex: '0101' } } }", "c"},
        {"remove { units: 'a' }", "a"},
        {"destroy { units: 'b' }", "b"}}) {
    CAPTURE(order);
    table.play(referee, order);
    CHECK(last_notices(table, blue) == Lines{std::string("units: \"") + id + '"'});
    CHECK(last_notices(table, red) == Lines{});
  }
  table.play(referee, "rule_on_sight { unit: 'c' side: 'red' ruling: SIGHT_RULING_REVEAL }");
  CHECK(!table.update(blue));
}

TEST_CASE("it is not told of its patrols, or of a correction that a later one undid") {
  Table table(Sketch()
                  .setting("review = true")
                  .blue("a", "0505")
                  .blue("p", "0101", "patrol = ['0101', '0103']")
                  .red("r", "1212"));
  table.play(blue, end_phase());
  table.play(referee, "edit_unit { id: 'p' strength: 1 }");
  table.play(referee, "add_unit { unit { id: 'c' side: 'blue' at { hex: '0303' } } }");
  table.play(referee, "remove { units: 'c' }");
  table.play(referee, "edit_unit { id: 'a' strength: 1 }");
  CHECK(!table.update(blue));
  table.play(referee, "release {}");
  CHECK(last_notices(table, blue) == Lines{R"(units: "a")"});
}

TEST_CASE("in free play the notice has the side's own id, and a player's edit makes none") {
  Table table(Sketch().setting("free_play = true").blue("a", "0505").red("r", "1212"));
  table.play(blue, "add_unit { unit { id: 'r' at { hex: '0505' } } }");
  CHECK(last_notices(table, blue) == Lines{});
  table.play(referee, "edit_unit { id: 'r@blue' strength: 1 }");
  CHECK(last_notices(table, blue) == Lines{R"(units: "r")"});
}

TEST_CASE("only the seat that the referee acts for is told so") {
  Table table(Sketch().blue("a", "0505").red("r", "0507"));
  v1::Order order = move("a", "0506");
  order.set_seat("blue");
  table.play(referee, order);
  CHECK(table.update(blue).value().by_referee());
  CHECK(!table.update(red).value().by_referee());
  CHECK(!table.update(referee).value().by_referee());
  order = move("a", "0505");
  order.set_seat("blue");
  table.play(blue, order);
  CHECK(!table.update(blue).value().by_referee());
}

TEST_CASE("a score names the objectives that it comes of") {
  Table table(Sketch()
                  .tables("[[objective]]\nat = '0101'\npoints = 1\n"
                          "[[objective]]\nat = '1212'\npoints = 2\n"
                          "[[objective]]\nat = '0909'\npoints = 4\n"
                          "[[objective]]\nat = '0505'\npoints = 8\n")
                  .blue("a", "0505")
                  .blue("b", "0101")
                  .red("r", "1212"));
  table.play(red, "concede {}");
  const v1::Result result = table.knows(red).result().value();
  CHECK(result.scores(0).ShortDebugString() ==
        R"(side: "blue" points: 9 objectives: 9 held: 0 held: 3)");
  CHECK(result.scores(1).ShortDebugString() == R"(side: "red" points: 2 objectives: 2 held: 1)");
}

}  // namespace
}  // namespace vedette::test
