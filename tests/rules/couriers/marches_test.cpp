// Marches of many turns.

#include "tests/rules/couriers/long_road.hpp"

namespace vedette::test {
namespace {

void pass_turns(Table& table, std::uint32_t turns) {
  const std::uint32_t until = table.knows(referee).turn().number() + turns;
  while (table.knows(referee).turn().number() < until) table.finish_phase();
}

/// How the last order ended a march.
v1::MarchChanged end_of_march_in(const record::Entry& entry) {
  for (const record::Told& told : entry.told()) {
    for (const v1::Event& event : told.update().events()) {
      if (event.march_changed().end() != v1::MARCH_END_UNSPECIFIED) return event.march_changed();
    }
  }
  return {};
}

TEST_CASE("a march goes on each turn, at its slowest unit's pace, until it arrives") {
  for (const bool at_once : {false, true}) {
    Table table(long_road(at_once).blue("horse", "0501", "movement = 9").terrain("woods", "0505"));
    table.play(blue, march("a horse", "0502 0503 0504 0505 0506 0507 0508"));
    CHECK(table.unit("a").at().hex() == (at_once ? "0501" : "0504"));
    CHECK_FALSE(table.update(red));
    for (const char* place : {"0504", "0506"}) {
      pass_turns(table, 1);
      CHECK(table.unit("horse").at().hex() == place);
    }
    table.play(blue, standing("a", "halt_on_contact: true"));
    CHECK(end_of_march_in(table.submit(referee, end_phase())).end() == v1::MARCH_END_ARRIVED);
    CHECK(table.unit("a").at().hex() == "0508");
    CHECK_FALSE(table.knows(blue).unit("a")->has_march());
  }
}

TEST_CASE("the way between distant places is filled in, round what the units cannot enter") {
  Table table(long_road(true).terrain("mountain", "0405 0505 0605").terrain("water", "0510"));
  CHECK(contains(table.refusal(blue, march("a", "0510")), "no way was found to 0510"));
  CHECK(contains(table.refusal(blue, march("a", "0505")), "no way was found to 0505"));
  CHECK(contains(table.refusal(blue, march("a", "0501")), "already at 0501"));
  CHECK(contains(table.refusal(blue, march("far", "0502")), "you have no unit"));
  std::string to_and_fro;
  for (int count = 0; count < 9; ++count) to_and_fro += "0503 0501 ";
  CHECK(contains(table.refusal(blue, march("a", to_and_fro)), "at most 16 places"));
  table.play(blue, march("a", "0509"));
  pass_turns(table, 4);
  CHECK(table.unit("a").at().hex() == "0509");
}

TEST_CASE("on a table, a march stops part of the way along a leg, and goes on from there") {
  Table table(Sketch::on_a_table()
                  .rules("plain-table")
                  .setting("play = 'at-once'")
                  .blue("a", "2,2", "movement = 5")
                  .red("r", "46,46"));
  table.play(blue, march("a", "10,2 10,9"));
  for (const char* place : {"(7, 2)", "(10, 4)", "(10, 9)"}) {
    pass_turns(table, 1);
    CHECK(label_of(table.unit("a").at()) == place);
  }
  CHECK_FALSE(table.unit("a").has_march());
}

TEST_CASE("a march ends when it sights an enemy, runs into one, or is attacked") {
  const auto stop_in = [](Sketch sketch) {
    Table table(sketch.setting("options.zones_of_control = false"));
    table.play(blue, march("a", "0502 0503 0504 0505 0506 0507 0508 0509 0510 0511 0512"));
    pass_turns(table, 5);
    CHECK_FALSE(table.unit("a").has_march());
    return table.unit("a").at().hex();
  };
  for (const bool at_once : {false, true}) {
    CHECK(stop_in(long_road(at_once)) == "0512");
    CHECK(stop_in(long_road(at_once).red("r", "0509")) == "0506");
    // That is the last step of a turn's leg.
    CHECK(stop_in(long_road(at_once).red("r", "0510")) == "0507");
    CHECK(stop_in(long_road(at_once).red("r", "0509").terrain("town", "0509")) == "0508");
  }
  Table table(
      long_road(false).red("guns", "0805", "traits = ['artillery']").terrain("town", "0805"));
  table.play(blue, march("a", "0512"));
  table.play(blue, end_phase());
  CHECK(end_of_march_in(table.submit(red, barrage("guns", "0504"))).end() == v1::MARCH_END_MET);
}

TEST_CASE("a march stops short of a known enemy on its road, and says why") {
  Table table(long_road(false).red("r", "0504"));
  table.play(blue, march("a", "0502 0503 0504 0505"));
  CHECK(table.unit("a").at().hex() == "0503");
  CHECK(end_of_march_in(table.submit(blue, end_phase())).reason() == "the enemy holds 0504");
}

TEST_CASE("another order ends a march, but not one that is withdrawn") {
  for (const v1::Order& order : {move("a", "0401"), end_movement("a"), march("a", "")}) {
    Table table(long_road(true));
    table.play(blue, march("a", "0512"));
    table.play(blue, order);
    pass_turns(table, 2);
    CHECK(table.unit("a").at().hex() == (order.has_move() ? "0401" : "0501"));
  }
  Table table(long_road(true));
  table.play(blue, march("a", "0512"));
  table.play(blue, move("a", "0401"));
  table.play(blue, "withdraw { order_id: '2' }");
  pass_turns(table, 1);
  CHECK(table.unit("a").at().hex() == "0504");
  table.play(referee, "edit_unit { id: 'a' at { hex: '0101' } }");
  CHECK(end_of_march_in(table.submit(referee, end_phase())).end() == v1::MARCH_END_STOPPED);
  CHECK(table.unit("a").at().hex() == "0101");
}

TEST_CASE("columns on one road keep to the stacking limit, and lose no time by it") {
  for (const bool at_once : {false, true}) {
    Table table(long_road(at_once)
                    .setting("options.stacking_limit = 1")
                    .blue("b", "0504", "movement = 3")
                    .blue("c", "0507", "movement = 3"));
    for (const char* id : {"c", "b", "a"}) table.play(blue, march(id, "0530"));
    pass_turns(table, 5);
    CHECK(table.unit("a").at().hex() == "0516");
    pass_turns(table, 8);
    for (const auto& [id, place] : {std::pair("c", "0530"), {"b", "0529"}, {"a", "0528"}}) {
      CHECK(table.unit(id).at().hex() == place);
      CHECK_FALSE(table.unit(id).has_march());
    }
  }
}

TEST_CASE("in free play with phases of its own, a march keeps to the units' movement") {
  Table table(Sketch()
                  .rules("plain")
                  .setting("free_play = true\nphases = ['Supply', 'Operations']")
                  .blue("a", "0501", "movement = 2")
                  .red("r", "1212"));
  table.play(red, "add_unit { unit { id: 'a' at { hex: '1211' } movement: 2 } }");
  table.play(red, march("a", "1201"));
  pass_turns(table, 2);
  CHECK(table.knows(red).unit("a")->at().message().hex() == "1207");
  CHECK(table.unit("a").at().hex() == "0501");
}

TEST_CASE("where the players have named a phase for movement, marches move in it") {
  Table table(Sketch()
                  .rules("plain")
                  .setting("free_play = true\nphases = ['Remove markers', 'Strategic Movement']")
                  .blue("a", "0501", "movement = 2")
                  .red("r", "1212"));
  table.play(blue, march("a", "0509"));
  table.finish_phase();
  CHECK(table.unit("a").at().hex() == "0501");
  table.finish_phase();
  CHECK(table.unit("a").at().hex() == "0503");
}

TEST_CASE("a march ends once its next step costs more than its units can ever pay") {
  for (const char* movement : {"0", "1"}) {
    Table table(long_road(true).terrain("woods", "0505"));
    table.play(blue, march("a", "0502 0503 0504 0505 0506"));
    table.play(referee, std::string("edit_unit { id: 'a' movement: ") + movement + " }");
    table.finish_phase();
    CHECK(contains(end_of_march_in(table.submit(referee, end_phase())).reason(), "whole turn's"));
    CHECK_FALSE(table.unit("a").has_march());
  }
}

TEST_CASE("a march goes on past an ally") {
  Table table(Sketch()
                  .rules("plain")
                  .size(12, 40)
                  .tables("alliance = 'pact'\n[[side]]\nid = 'green'\nalliance = 'pact'")
                  .blue("a", "0101")
                  .red("far", "1240")
                  .unit("green", "g", "1032", ""));
  table.play(red, march("far", "1228"));
  pass_turns(table, 5);
  CHECK(table.unit("far").at().hex() == "1228");
  CHECK(table.marks(red).size() + table.contacts(red).size() == 1);
}

TEST_CASE("a march goes on under a commander's heir, though its leg was already sealed") {
  Table table(two_commanders("0520"));
  table.play(ney, march("wing-hq", "0535"));
  table.play(ney, end_phase());
  table.play(ney, "concede {}");
  pass_turns(table, 5);
  CHECK(table.unit("wing-hq").at().hex() == "0535");
}

}  // namespace
}  // namespace vedette::test
