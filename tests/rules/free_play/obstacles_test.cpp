// Zones of control, hazards and the plain rule of sight.

#include "tests/rules/free_play/by_hand.hpp"
#include "tests/support/reading.hpp"

namespace vedette::test {
namespace {

constexpr const char* down_the_column = "0502 0503 0504 0505 0506";

/// Hex 0604 is next to 0504 and 0505.
Sketch ambush(const std::string& zones, const std::string& mover = "",
              const std::string& holder = "") {
  return Sketch()
      .rules("plain")
      .setting("sight.hidden_within = 0\noptions.zones_of_control = " + zones)
      .terrain("woods", "0604")
      .blue("a", "0501", mover)
      .red("r", "0604", holder);
}

std::string stop_in(const Sketch& sketch) {
  Table table(sketch);
  table.play(blue, move("a", down_the_column));
  return table.unit("a").at().hex();
}

TEST_CASE("a mover stops beside a hidden enemy, and learns only that something is there") {
  Table table(ambush("true"));
  table.play(blue, move("a", down_the_column));
  CHECK(table.unit("a").at().hex() == "0504");
  CHECK(table.unit("a").movement_left() == 0);
  CHECK(table.told(blue) == Lines{"stopped by a zone", "found 1 at 0604 ?"});
  Table by_steps(ambush("true"));
  by_steps.play(blue, move("a", "0502 0503 0504"));
  CHECK(contains(by_steps.refusal(blue, move("a", "0505")), "has 0 left"));
}

TEST_CASE("zones of control are qualified by trait, terrain and hexside") {
  CHECK(stop_in(ambush("false")) == "0506");
  CHECK(stop_in(ambush("true", "", "dummy = true")) == "0504");
  CHECK(stop_in(ambush("{ range = 2 }")) == "0503");
  CHECK(stop_in(ambush("{ not_from = 'hq' }", "", "traits = ['hq']")) == "0506");
  CHECK(stop_in(ambush("{ not_from = 'hq' }", "traits = ['hq']")) == "0504");
  CHECK(stop_in(ambush("{ ignored_by = 'recon' }", "traits = ['recon']")) == "0506");
  CHECK(stop_in(ambush("{ not_out_of = 'woods' }")) == "0506");
  CHECK(stop_in(ambush("{ not_into = 'town' }").terrain("town", "0504")) == "0505");
  CHECK(stop_in(ambush("{ not_across = 'river' }").map("hexsides.river = ['0504/0604']")) ==
        "0505");
  CHECK(stop_in(ambush("true", "", "traits = ['hq']")
                    .house_rules("plain",
                                 "options.zones_of_control = { on = false, not_from = 'hq' }")) ==
        "0506");
}

TEST_CASE("the reach ends at the zones that the seat knows of, and at no others") {
  const auto reaches_beyond = [](const char* terrain) {
    const Table table(Sketch()
                          .rules("plain")
                          .setting("sight.range = 9\noptions.zones_of_control = true")
                          .size(2, 9)
                          .terrain(terrain, "0204")
                          .blue("a", "0101")
                          .red("r", "0204"));
    return contains(table.ask(blue, "reach { units: 'a' }").DebugString(), "0106");
  };
  CHECK_FALSE(reaches_beyond("clear"));
  CHECK(reaches_beyond("town"));
}

TEST_CASE("on a table a model stops as it enters a zone, and may then close or leave") {
  Table table(Sketch::on_a_table()
                  .rules("plain-table")
                  .setting("free_play = true\nsight.hidden_within = 0")
                  .setting("options.zones_of_control.range = 2")
                  .blue("a", "10,10")
                  .red("r", "20,10", "markers = ['dug-in']"));
  table.play(blue, move("a", "30,10"));
  CHECK(table.unit("a").at().point().x() == 17);
  CHECK(table.contacts(blue) == Lines{"1 at (20, 10) ?"});
  table.play(blue, move("a", "5,10"));
  CHECK(table.unit("a").at().point().x() == 5);
}

Sketch mined(Sketch sketch, const std::string& keys = "") {
  return sketch.blue("a", "0501")
      .red("r", "1212")
      .tables("[[hazard]]\nside = 'red'\nat = '0504'\nname = 'Mines'\n" + keys);
}

constexpr const char* the_mines = "hazard { side: 'red' name: 'Mines' at { hex: '0504' } }";

TEST_CASE("a hazard is unknown until an enemy runs into it, and its owner is not told") {
  Table table(mined(Sketch()));
  CHECK(!contains(table.game().snapshot(blue).DebugString(), "Mines"));
  CHECK(table.knows(red).hazards().size() == 1);
  table.play(blue, move("a", down_the_column));
  CHECK(table.unit("a").at().hex() == "0504");
  CHECK(table.unit("a").movement_left() == 0);
  CHECK(table.log(blue) == Lines{"[a] met Mines"});
  CHECK(table.knows(blue).hazards().at(0).at().hex() == "0504");
  CHECK_FALSE(table.update(red));
}

TEST_CASE("an alarm tells its owner, and the mover is not told of it") {
  Table table(mined(Sketch(), "alarm = true"));
  table.play(blue, move("a", down_the_column));
  CHECK(table.log(red) == Lines{"[] met Mines"});
  CHECK(!contains(table.game().snapshot(blue).DebugString(), "alarm: true"));
}

TEST_CASE("a side passes its own hazards, and reinforcements meet an enemy's") {
  Table table(mined(Sketch()).red("s", "0505").blue("late", "0504", "arrives = 2"));
  table.end_turn();
  table.play(red, move("s", "0504 0404"));
  CHECK(table.unit("s").at().hex() == "0404");
  table.end_turn();
  CHECK(table.log(blue).back() == "[late] met Mines");
}

TEST_CASE("a hazard that is lifted stays on the other side's map until it goes there") {
  Table table(mined(by_hand()));
  CHECK(table.refusal(blue, std::string("remove_hazard {") + the_mines + "}") ==
        "you know of no such hazard at 0504");
  table.play(blue, move("a", down_the_column));
  table.play(blue, move("a", "0503"));
  table.play(red, std::string("remove_hazard {") + the_mines + "}");
  CHECK_FALSE(table.update(blue));
  table.play(blue, move("a", "0504 0505"));
  CHECK(table.unit("a").at().hex() == "0505");
  CHECK(table.knows(blue).hazards().empty());

  table.play(red, std::string("place_hazard {") + the_mines + "}");
  CHECK_FALSE(table.update(blue));
  table.play(blue, move("a", "0504 0503"));
  table.play(blue, std::string("remove_hazard {") + the_mines + "}");
  CHECK_FALSE(table.update(red));
  CHECK(table.knows(referee).hazards().empty());
}

TEST_CASE("outside free play hazards come from a stock, at set-up or beside a unit") {
  Table table(Sketch()
                  .tables("[[zone]]\nid = 'z'\nside = 'blue'\nfrom = '0101'\nto = '0109'")
                  .tables("[[hazard]]\nside = 'blue'\nname = 'Wire'\nstock = 2")
                  .blue("a", "0101", "zone = 'z'")
                  .red("r", "1212"));
  const auto order = [](const std::string& verb, const std::string& hex) {
    return verb + "_hazard { hazard { name: 'Wire' at { hex: '" + hex + "' } } }";
  };
  CHECK(contains(table.refusal(blue, order("place", "0909")), "nor in your zones"));
  CHECK(table.refusal(red, order("place", "1211")) == R"(you have no "Wire" left to lay)");
  table.play(blue, order("place", "0108"));
  table.play(blue, order("remove", "0108"));
  table.play(blue, order("place", "0109"));
  table.finish_phase();
  CHECK(contains(table.refusal(blue, order("place", "0108")), "not beside one of your units"));
  CHECK(contains(table.refusal(blue, order("remove", "0109")), "during deployment"));
  table.play(blue, order("place", "0201"));
  CHECK(table.refusal(blue, order("place", "0102")) == R"(you have no "Wire" left to lay)");
}

TEST_CASE("on a table, no stride steps over a small hazard") {
  Table table(Sketch::on_a_table()
                  .tables("[[hazard]]\nside = 'red'\nat = [12.25, 10.5]\nradius = 0.01")
                  .blue("a", "10,10")
                  .red("r", "40,40"));
  table.play(blue, move("a", "15,10"));
  CHECK(table.unit("a").at().point().x() == 12.25);
}

TEST_CASE("the plain rule of sight has a range, and terrain that blocks or hides") {
  const auto sees = [](const std::string& sight, const char* terrain, const char* hex) {
    return Table(Sketch()
                     .rules("plain")
                     .setting("terrain.bocage = 2\nsight = {" + sight + "}")
                     .terrain(terrain, hex)
                     .blue("a", "0501")
                     .red("r", "0505"))
        .contacts(blue);
  };
  const Lines seen{"1 at 0505 [R]"};
  CHECK(sees("", "clear", "0503").empty());
  CHECK(sees("range = 4", "clear", "0503") == seen);
  CHECK(sees("range = 4", "woods", "0503").empty());
  CHECK(sees("range = 4, blocks = ['bocage']", "woods", "0503") == seen);
  CHECK(sees("range = 4, blocks = ['bocage']", "bocage", "0503").empty());
  CHECK(sees("range = 4, blocks = ['bocage']", "bocage", "0505") == seen);
  CHECK(sees("range = 4, hides = ['bocage']", "bocage", "0505").empty());
  CHECK(sees("range = 4, hides = []", "woods", "0505") == seen);
  CHECK(sees("range = 4, hidden_within = 4", "woods", "0505") == seen);
  CHECK(sees("range = 4, examine_within = 3", "clear", "0505") == Lines{"1 at 0505 top infantry"});
  CHECK(contains(faults_from([&] { sees("hides = ['bokage']", "clear", "0505"); }),
                 R"(did you mean "bocage"?)"));
  CHECK(contains(faults_from([] { Sketch().setting("sight.range = 2").read(); }),
                 R"(write rules = "plain")"));
}

TEST_CASE("plain sight on a table is in the table's own unit") {
  const auto sees_at = [](const char* place) {
    return !Table(Sketch::on_a_table(200, 200)
                      .map("unit = 'cm'")
                      .rules("plain-table")
                      .setting("sight = { range = 30, blocks = ['hill', 'woods'] }")
                      .blue("a", "10,10", "base = 2")
                      .red("r", place, "base = 2"))
                .contacts(blue)
                .empty();
  };
  CHECK(sees_at("42,10"));
  CHECK_FALSE(sees_at("43,10"));
}

}  // namespace
}  // namespace vedette::test
