// Players change their own counters.

#include "tests/rules/free_play/by_hand.hpp"

namespace vedette::test {
namespace {

constexpr const char* two_steps = "factors = '6-4-8'; back_factors = '3-2-7'";

v1::SeenUnit first_seen(const Table& table, SeatIndex seat) {
  return table.knows(seat).contacts().begin()->message().contents().units(0);
}

TEST_CASE("a flip changes the counter's values, and a watcher sees only the face that is up") {
  Table table(by_hand().blue("a", "0505", two_steps).red("r", "0507").red("far", "1212"));
  CHECK(table.unit("a").strength() == 6);
  CHECK(table.unit("a").movement() == 8);
  CHECK(!contains(table.game().snapshot(red).DebugString(), "3-2-7"));
  table.play(blue, "edit_unit { id: 'a' face: 1 }");
  CHECK(table.unit("a").strength() == 3);
  CHECK(table.unit("a").movement() == 7);
  CHECK(first_seen(table, red).factors() == "3-2-7");
  CHECK(table.refusal(blue, "edit_unit { id: 'a' face: 2 }") ==
        "the counter has 2 faces, counted from 0, and no face 2");
  table.play(red, "edit_unit { id: 'far' name: 'Reserve' factors: '9-9' }");
  CHECK(table.unit("far").strength() == 9);
  CHECK_FALSE(table.update(blue));
}

TEST_CASE("free text is private or shown, and the markers that sight reads are known by name") {
  Table table(by_hand().terrain("woods", "0505").blue("a", "0505").red("r", "0507"));
  table.play(blue,
             "edit_unit { id: 'a' markers { names: 'Low ammo' } shown_markers { names: 'DG' } }");
  CHECK_FALSE(table.update(red));
  table.play(blue, "edit_unit { id: 'a' markers { names: ['Fired', 'Low ammo'] } }");
  CHECK(table.markers("a") == Lines{"fired", "Low ammo"});
  CHECK(first_seen(table, red).shown_markers(0) == "DG");
  CHECK(!contains(table.game().snapshot(red).DebugString(), "Low ammo"));
  table.play(red, "edit_unit { id: 'r' markers { names: 'dug in' } }");
  CHECK(table.contacts(blue).empty());
  table.play(blue, move("a", "0504"));
  CHECK(table.markers("a").back() == "Low ammo");
  table.play(blue, "edit_unit { id: 'a' markers { names: ['Attack', 'Road'] } }");
  CHECK(table.markers("a") == Lines{"Attack", "Road"});
  CHECK(contains(table.refusal(blue, "edit_unit { id: 'a' markers { names: 'moving' } }"),
                 "the umpire keeps the marker"));
}

TEST_CASE("an edit that names an enemy's unit reads like one that names nobody's") {
  const Sketch alone = by_hand().blue("a", "0101").red("other", "1212");
  const Sketch with_enemy = by_hand().blue("a", "0101").red("x", "1212");
  for (const std::string order :
       {"edit_unit { id: 'x' name: 'Mine' }", "remove { units: 'x' }", "destroy { units: 'x' }",
        "show { units: 'x' }", "merge { units: ['a', 'x'] }", "split { unit: 'x' new_id: 'y' }",
        "bring_on { units: 'x' at { hex: '0102' } }", "split { unit: 'a' new_id: 'x' }",
        "add_unit { unit { id: 'x' at { hex: '0102' } } }"}) {
    CAPTURE(order);
    Table first(alone);
    Table second(with_enemy);
    CHECK(first.refusal(blue, order) == second.refusal(blue, order));
    CHECK(first.game().snapshot(blue).DebugString() == second.game().snapshot(blue).DebugString());
  }
}

TEST_CASE("two sides may each have a unit of one id") {
  Table table(by_hand().blue("a", "0101").red("x", "1212"));
  table.play(blue, "add_unit { unit { id: 'x' at { hex: '0102' } } }");
  table.play(blue, move("x", "0103"));
  CHECK(table.knows(blue).unit("x")->at().message().hex() == "0103");
  CHECK(table.unit("x@blue").at().hex() == "0103");
  CHECK(table.unit("x").at().hex() == "1212");
  table.play(referee, "seat: 'blue' destroy { units: 'x@blue' }");
  CHECK(table.knows(blue).unit("x") == nullptr);
  CHECK(table.knows(red).unit("x") != nullptr);
  CHECK(table.refusal(blue, "add_unit { unit { id: 'x@red' in_tray: true } }") ==
        R"(an id cannot end in "@red")");
}

TEST_CASE("a player cannot put a unit anywhere by an edit, or learn the scenario's other traits") {
  Table table(by_hand()
                  .setting("traits.unit = ['guards', 'tigers']")
                  .blue("a", "0101", "traits = ['guards']")
                  .red("x", "1212", "traits = ['tigers']"));
  CHECK(table.refusal(blue, "edit_unit { id: 'a' at { hex: '0909' } }") ==
        R"(nothing changes place without passing the umpire; move "a")");
  CHECK(table.refusal(blue, "add_unit { unit { id: 'b' at { hex: '0909' } } }") ==
        "0909 is neither in one of your zones nor beside one of your units");
  CHECK(table.refusal(blue, "add_unit { unit { id: 'b' side: 'red' at { hex: '0102' } } }") ==
        R"(you can add units only to "blue")");
  const std::string refused =
      table.refusal(blue, "edit_unit { id: 'a' traits { names: 'tigers' } }");
  CHECK(refused.ends_with("engineer, guards"));
  table.play(blue, "add_unit { unit { id: 'b' type: 'Tigers' in_tray: true } }");
  CHECK(table.unit("b").traits().empty());
}

TEST_CASE("units come from the tray into a zone or beside their own, and go back") {
  Table table(by_hand()
                  .tables("[[zone]]\nid = 'edge'\nside = 'blue'\nsetup = 'entry'\nhexes = ['0112']")
                  .blue("a", "0505")
                  .blue("b", "", "tray = true")
                  .red("r", "0509"));
  CHECK(table.refusal(blue, move("b", "0606")) == R"("b" is in the tray; bring it on)");
  table.finish_phase(8);
  CHECK(table.unit("b").in_tray());
  table.play(blue, "bring_on { units: 'b' at { hex: '0506' } }");
  CHECK(table.contacts(red) == Lines{"1 at 0506 [B]"});
  table.play(blue, "remove { units: 'b' to_tray: true }");
  CHECK(table.contacts(red).empty());
  table.play(blue, "bring_on { units: 'b' at { hex: '0112' } }");
  CHECK(table.unit("b").arrives() == 0);
}

TEST_CASE("a unit that would be put on a hidden enemy stays off, and the enemy learns of it") {
  const Sketch sketch =
      by_hand()
          .tables("[[zone]]\nid = 'edge'\nside = 'blue'\nsetup = 'entry'\nhexes = ['1212']")
          .terrain("woods", "0505 0506 1212")
          .blue("a", "0505")
          .red("r", "0506")
          .red("s", "1212");
  Table table(sketch);
  table.play(blue, "add_unit { unit { id: 'b' at { hex: '0506' } } }");
  CHECK(table.unit("b").in_tray());
  CHECK(table.told(blue) == Lines{"halted before 0506", "found 1 at 0506 ?"});
  CHECK(table.contacts(red) == Lines{"1 at 0505 ?"});
  table.play(blue, "bring_on { units: 'b' at { hex: '1212' } }");
  CHECK(table.unit("b").in_tray());
  CHECK(table.log(red).back() ==
        "report: Another side tried to bring units on at 1212, and found yours in the way.");
}

TEST_CASE("a base does not grow over a hidden model") {
  Table table(Sketch::on_a_table()
                  .rules("plain-table")
                  .setting("free_play = true")
                  .blue("a", "10,10")
                  .blue("hulk", "", "tray = true; base = 9")
                  .red("r", "14,10", "markers = ['dug-in']"));
  table.play(blue, "edit_unit { id: 'a' base: 9 }");
  CHECK(table.unit("a").base() == 1);
  CHECK(table.contacts(blue) == Lines{"1 at (14, 10) ?"});
}

TEST_CASE("a player cannot search the table with a huge base") {
  Table table(Sketch::on_a_table()
                  .rules("plain-table")
                  .setting("free_play = true")
                  .blue("a", "10,10")
                  .red("r", "30,10", "base = 12"));
  for (const std::string order :
       {"edit_unit { id: 'a' base: 4 }", "add_unit { unit { id: 'b' in_tray: true base: 12 } }"})
    CHECK(contains(table.refusal(blue, order), "a player's base can be at most 3"));
  table.play(blue, "edit_unit { id: 'a' base: 3 }");
  table.play(referee, "edit_unit { id: 'a' base: 5 }");
  CHECK(table.unit("a").base() == 5);
}

TEST_CASE("split and merge keep the strength, and cost no losses") {
  Table table(by_hand().blue("a", "0505", "strength = 5").blue("c", "0101").red("r", "0507"));
  table.play(blue, "split { unit: 'a' new_id: 'b' name: 'B' strength: 2 }");
  CHECK(table.told(red) == Lines{"now 1 at 0505 [A B]"});
  CHECK(table.unit("a").strength() == 3);
  CHECK(contains(table.refusal(blue, "split { unit: 'a' new_id: 'd' strength: 4 }"), "0 to 3"));
  CHECK(contains(table.refusal(blue, "merge { units: ['a', 'c'] }"), "is at 0101"));
  table.play(blue, "merge { units: ['b', 'a'] }");
  CHECK(table.unit("b").strength() == 5);
  CHECK(table.knows(blue).losses_of("blue") == 0);
}

TEST_CASE("each kind of edit is undone exactly, and in order") {
  Table table(by_hand().blue("a", "0505", two_steps).blue("b", "", "tray = true").red("r", "1212"));
  const auto state = [&] {
    std::set<std::string> units;
    for (const KnownUnit& unit : table.knows(blue).units())
      units.insert(unit.message().DebugString());
    return std::pair(units, table.knows(blue).losses_of("blue"));
  };
  std::vector<decltype(state())> states;
  for (const char* order :
       {"edit_unit { id: 'a' face: 1 name: 'Z' }", "bring_on { units: 'b' at { hex: '0505' } }",
        "split { unit: 'a' new_id: 'r' strength: 1 }", "merge { units: ['b', 'r'] }",
        "add_unit { unit { id: 'c' at { hex: '0506' } } }", "remove { units: 'b' to_tray: true }",
        "remove { units: 'c' }", "destroy { units: 'a' }"}) {
    states.push_back(state());
    table.play(blue, order);
  }
  CHECK(state().second == 2);
  for (; !states.empty(); states.pop_back()) {
    table.play(blue, "undo {}");
    CHECK((state() == states.back()));
    CHECK_FALSE(table.update(red));
  }
  CHECK(table.refusal(blue, "undo {}") == "you have no edit to undo in this phase");
}

TEST_CASE("an undo does not say whether the edit was watched, and takes back no move") {
  Table table(by_hand().terrain("woods", "0507").blue("a", "0505", two_steps).red("r", "0507"));
  table.play(blue, "edit_unit { id: 'a' face: 1 }");
  table.play(blue, "undo {}");
  CHECK(first_seen(table, red).factors() == "6-4-8");
  CHECK(table.contacts(blue).empty());
  table.play(blue, "edit_unit { id: 'a' face: 1 }");
  table.play(blue, move("a", "0504"));
  CHECK(table.refusal(blue, "undo {}") == R"("a" has moved or changed since; edit it instead)");
}

TEST_CASE("an undo brings a unit back to the top of its stack") {
  Table table(by_hand().blue("a", "0505").blue("b", "0505").red("r", "1212"));
  table.play(blue, "remove { units: 'a' }");
  table.play(blue, "undo {}");
  CHECK(table.unit("a").top_rank() > table.unit("b").top_rank());
}

TEST_CASE("an undo brings a unit back to its sealed orders, whoever else has its id") {
  for (const char* other : {"x", "other"}) {
    Table table(by_hand().setting("review = true").blue("a", "0101").red(other, "1212"));
    table.play(blue, "add_unit { unit { id: 'x' at { hex: '0102' } } }");
    table.play(blue, move("x", "0103"));
    table.play(red, std::string("remove { units: '") + other + "' }");
    table.play(blue, "remove { units: 'x' }");
    table.play(blue, "undo {}");
    table.play(blue, end_phase());
    table.play(referee, "release {}");
    CHECK(table.knows(blue).unit("x")->at().message().hex() == "0103");
  }
}

TEST_CASE("a unit that the referee has hidden stays hidden through a split and an undo") {
  Table table(by_hand().blue("a", "0505").red("r", "0507"));
  table.play(referee, "rule_on_sight { unit: 'a' side: 'red' ruling: SIGHT_RULING_HIDE }");
  for (const char* order :
       {"destroy { units: 'a' }", "undo {}", "split { unit: 'a' new_id: 'r' strength: 1 }",
        "merge { units: ['a', 'r'] }", "undo {}"}) {
    table.play(blue, order);
    CHECK_MESSAGE(table.contacts(red).empty(), order);
  }
  CHECK(table.knows(referee).desk().rulings_size() == 2);
  CHECK(table.knows(referee).desk().suspended_rulings().empty());
}

TEST_CASE("a player's edit names at most 1,000 units") {
  Table table(by_hand().blue("a", "0505").red("r", "1212"));
  v1::Order order;
  for (int count = 0; count < 1001; ++count)
    order.mutable_remove()->add_units(std::to_string(count));
  CHECK(table.refusal(blue, order) == "an edit names at most 1000 units");
}

TEST_CASE("the referee is told of each edit by hand, with what it changed") {
  Table table(by_hand().blue("a", "0505", "strength = 2").red("r", "1212"));
  table.play(blue, "edit_unit { id: 'a' strength: 9 }");
  table.play(referee, "remove { units: 'r' }");
  const auto& edits = table.knows(referee).edits();
  REQUIRE(edits.size() == 2);
  CHECK(edits[0].kind() == "editUnit");
  CHECK(edits[0].before(0).strength() == 2);
  CHECK(edits[0].after(0).strength() == 9);
  CHECK(edits[1].seat() == "referee");
  CHECK(table.knows(red).edits().empty());
}

}  // namespace
}  // namespace vedette::test
