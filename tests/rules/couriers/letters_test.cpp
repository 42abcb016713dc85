// How letters travel.

#include <fmt/format.h>

#include "tests/rules/couriers/two_commanders.hpp"

namespace vedette::test {
namespace {

/// The turn in which Ney reads a letter that Blue writes on turn 1, or 0 if not by turn 30.
std::uint32_t arrival_in(const Sketch& sketch, const std::string& more = "") {
  Table table(sketch);
  table.play(blue, letter("ney", "text: 'Come' " + more));
  while (read_by(table, ney).empty() && table.knows(ney).turn().number() < 30) table.finish_phase();
  return read_by(table, ney).empty() ? 0 : table.knows(ney).post().letters().front().came();
}

std::string row_of(int row) {
  std::string hexes;
  for (int column = 101; column <= 112; ++column)
    hexes += std::to_string(column).substr(1) + std::to_string(100 + row).substr(1) + " ";
  return hexes;
}

std::string courier_in(const Table& table) {
  return label_of(table.knows(referee).post().couriers().at(0).progress().at());
}

v1::Order handling(const Table& table, const std::string& how) {
  return order_of("handle_letter { courier: " +
                  std::to_string(table.knows(referee).post().couriers().at(0).id()) + " " + how +
                  " }");
}

TEST_CASE("a letter takes as long as the ground makes it") {
  CHECK(arrival_in(two_commanders("0502")) == 1);
  CHECK(arrival_in(two_commanders("0507")) == 2);
  CHECK(arrival_in(two_commanders("0508")) == 3);
  CHECK(arrival_in(two_commanders("0519")) == 4);
  CHECK(arrival_in(two_commanders("0507").terrain("woods", row_of(4))) == 3);
  CHECK(arrival_in(two_commanders("0507"), "via { hex: '0510' }") == 2);
  CHECK(arrival_in(two_commanders("0507"), "via { hex: '1201' }") == 4);
  CHECK(arrival_in(two_commanders("0513").terrain(
            "road", "0501 0502 0503 0504 0505 0506 0507 0508 0509 0510 0511 0512 0513")) == 2);
  // He saves up for a step that costs more than a turn's ride: 1 + 4 + 1.
  CHECK(arrival_in(two_commanders("0504", "speed = 1").terrain("mountain", row_of(3))) == 7);
  CHECK(arrival_in(two_commanders("0507").terrain("water", row_of(4))) == 0);
}

TEST_CASE("on a table, a courier rides straight, or round what he cannot cross") {
  Sketch sketch = Sketch::on_a_table().rules("plain-table");
  with_couriers(sketch, "speed = 10")
      .blue("a", "4,4")
      .blue("w", "28,22", "formation = 'wing'")
      .red("r", "2,46");
  CHECK(arrival_in(sketch) == 4);
  CHECK(arrival_in(sketch.area("water", "0,12 44,12 44,14 0,14")) == 8);
}

TEST_CASE("the writer keeps a copy, and is told nothing of what becomes of it") {
  Table table(two_commanders("0513"));
  table.play(blue, letter("ney", R"(text: '<b>Come</b>\nnow')"));
  CHECK_FALSE(table.update(ney));
  CHECK_FALSE(table.update(red));
  table.finish_phase(2);
  CHECK(read_by(table, ney) == Lines{"blue 1-3 <b>Come</b>\nnow"});
  CHECK(table.knows(blue).post().letters().at(0).came() == 0);
  CHECK(table.knows(blue).post().letters().size() == 1);
  CHECK(table.knows(referee).post().couriers().empty());
  CHECK(read_by(table, referee) == read_by(table, ney));
}

TEST_CASE(
    "a courier goes where the reader was last known, loses the turn there, and then follows") {
  Table table(two_commanders("0505"));
  table.play(ney, move("wing-hq", "0506 0507 0508 0509 0510 0511"));
  table.finish_phase();
  table.play(blue, letter("ney"));
  table.finish_phase();
  CHECK(courier_in(table) == "0505");
  table.finish_phase();
  CHECK(read_by(table, ney) == Lines{"blue 2-4 Come"});

  table.play(ney, letter("blue", "enclose_map: true"));
  table.finish_phase(2);
  table.play(blue, letter("ney"));
  CHECK(label_of(table.knows(referee).post().couriers().at(0).progress().goals(0)) == "0511");
}

TEST_CASE("an enclosed map is of the day that it was drawn, and an older one does not replace it") {
  Table table(two_commanders("0513").red("r", "0516"));
  const auto map_from_ney = [&] {
    Lines lines;
    for (const v1::LastKnown& mark : table.knows(blue).post().enclosure_from("ney").marks()) {
      CHECK(mark.contact().id() == 0);
      lines.push_back(mark.contact().contents().units(0).name() + " at " +
                      mark.contact().at().hex() + " turn " + std::to_string(mark.turn()));
    }
    return lines;
  };
  table.play(ney, letter("blue", "enclose_map: true"));
  table.play(referee, handling(table, "delay: 3"));
  table.play(red, move("r", "0517"));
  table.finish_phase();
  table.play(ney, letter("blue", "enclose_map: true"));
  table.play(ney, move("wing-hq", "0512"));
  table.finish_phase(2);
  const Lines expected{"WING-HQ at 0513 turn 2", "R at 0516 turn 1"};
  CHECK(map_from_ney() == expected);
  CHECK(table.contacts(blue).empty());
  table.finish_phase(2);
  CHECK(read_by(table, blue) == Lines{"ney 2-4 ", "ney 1-6 "});
  CHECK(map_from_ney() == expected);
}

TEST_CASE(
    "a courier who passes an enemy is taken one time in three, and the enemy reads the letter") {
  const auto captures_by = [](const std::string& place, const std::string& keys) {
    Table table(two_commanders("0507", "speed = 6\nletters = 200").red("r", place, keys));
    for (int count = 0; count < 180; ++count) table.play(blue, letter("ney", "enclose_map: true"));
    table.finish_phase();
    CHECK(read_by(table, red).size() + read_by(table, ney).size() == 180);
    CHECK(read_by(table, blue).empty());
    for (const v1::Letter& each : table.knows(red).post().letters()) CHECK(each.has_taken_at());
    CHECK(table.knows(red).post().enclosures().empty() == read_by(table, red).empty());
    return read_by(table, red).size();
  };
  // It is next to two hexes of his way, and still rolls once.
  const std::size_t captures = captures_by("0604", "");
  CHECK(captures > 40);
  CHECK(captures < 80);
  CHECK(captures_by("0704", "") == 0);
  CHECK(captures_by("0604", "dummy = true") == 0);
}

TEST_CASE("the referee can delay, change, lose, deliver, divert and forge a letter, unseen") {
  Table table(two_commanders("0513"));
  const auto meddle = [&](const std::string& how) {
    table.play(referee, handling(table, how));
    CHECK_FALSE(table.update(blue));
  };
  table.play(blue, letter("ney", "text: 'Come' enclose_map: true"));
  meddle("delay: 2 text: 'Stay' drop_map: true");
  CHECK_FALSE(table.update(ney));
  table.finish_phase(2);
  CHECK(courier_in(table) == "0501");
  table.finish_phase(2);
  CHECK(read_by(table, ney) == Lines{"blue 1-5 Stay"});
  CHECK(table.knows(ney).post().enclosures().empty());

  for (const char* how : {"lose: true", "deliver: true", "give_to: 'red'"}) {
    table.play(blue, letter("ney", "text: '" + std::string(how).substr(0, 4) + "'"));
    meddle(how);
  }
  CHECK(read_by(table, red) == Lines{"blue 5-5 give"});
  table.play(referee, letter("ney", "from: 'blue' text: 'Retire'"));
  CHECK_FALSE(table.update(blue));
  table.finish_phase(2);
  CHECK(read_by(table, ney) == Lines{"blue 1-5 Stay", "blue 5-5 deli", "blue 5-7 Retire"});
  CHECK(contains(table.refusal(referee, "handle_letter { courier: 1 lose: true }"), "no courier"));
  CHECK(
      contains(table.refusal(blue, "handle_letter { courier: 1 lose: true }"), "only the referee"));
}

TEST_CASE("a letter to a commander who resigns goes to the heir, and allies can be written to") {
  Table table(two_commanders("0513")
                  .tables("[[commander]]\nid = 'soult'\nside = 'blue'\nformations = ['rear']")
                  .blue("rear", "0519", "formation = 'rear'"));
  table.play(ney + 1, letter("ney"));
  table.play(ney, "concede {}");
  CHECK(contains(table.refusal(ney + 1, letter("ney")), "write to one of blue"));
  table.finish_phase(3);
  CHECK(read_by(table, blue) == Lines{"soult 1-4 Come"});

  Table allied(Sketch()
                   .tables("alliance = 'pact'\n[[side]]\nid = 'green'\nalliance = 'pact'")
                   .tables("intelligence = 'Secret'\n[couriers]\nspeed = 20")
                   .blue("a", "1212")
                   .red("r", "0101")
                   .unit("green", "g", "0109", ""));
  CHECK_FALSE(contains(allied.game().briefing(red).DebugString(), "Secret"));
  allied.play(red, "chat { side: 'green' text: 'Hello' }");
  CHECK_FALSE(allied.update(2));
  allied.play(red, letter("green"));
  allied.finish_phase(6);
  CHECK(read_by(allied, 2) == Lines{"red 1-2 Come"});
}

TEST_CASE("a letter is not brought back to a writer who has taken over from its reader") {
  Table table(two_commanders("0520"));
  table.play(blue, letter("ney"));
  table.finish_phase();
  table.play(ney, "concede {}");
  table.finish_phase(5);
  CHECK(read_by(table, blue).empty());
  CHECK(table.knows(referee).post().couriers().empty());
}

TEST_CASE("a courier finds the one bridge, far along a large map") {
  std::string river;
  for (int column = 1; column < 200; ++column) river += fmt::format("{:03}150 ", column);
  Sketch sketch;
  sketch.rules("plain").size(200, 200).terrain("water", river);
  with_couriers(sketch, "speed = 50")
      .blue("chief", "001147")
      .blue("wing-hq", "001153", "formation = 'wing'")
      .red("far", "001001");
  CHECK(arrival_in(sketch) == 9);
}

TEST_CASE("letters have limits") {
  Table table(two_commanders("0540", "speed = 0.1\nletters = 150"));
  for (const char* reader : {"red", "blue", "referee", "nobody", ""})
    CHECK(contains(table.refusal(blue, letter(reader)), "write to one of ney"));
  CHECK(contains(table.refusal(blue, letter("ney", "")), "1 to 4000 bytes"));
  CHECK(contains(table.refusal(blue, letter("ney", "text: '" + std::string(4001, 'x') + "'")),
                 "not 4001"));
  CHECK(contains(table.refusal(blue, letter("ney", "text: 'x' from: 'ney'")), "only the referee"));
  CHECK(contains(table.refusal(blue, letter("ney", "text: 'x' via { hex: '9999' }")), "no hex"));
  for (int turn = 0; turn < 2; ++turn) {
    for (int count = 0; count < 150; ++count) table.play(blue, letter("ney"));
    CHECK(contains(table.refusal(blue, letter("ney")), "the limit is 150"));
    table.finish_phase();
  }
  CHECK(table.knows(blue).post().letters().size() == 200);
  CHECK(table.knows(referee).post().couriers().size() == 200);
  CHECK(contains(Table(Sketch().blue("a", "0101").red("r", "1212")).refusal(blue, letter("red")),
                 "[couriers]"));

  Table slow(two_commanders("0540", "speed = 0.1"));
  slow.play(blue, letter("ney"));
  slow.finish_phase(99);
  CHECK(slow.knows(referee).post().couriers().size() == 1);
  slow.finish_phase();
  CHECK(slow.knows(referee).post().couriers().empty());
}

}  // namespace
}  // namespace vedette::test
