// Moving, showing, firing, the turn and the end, as the players do them.

#include <fmt/core.h>

#include "rules/umpire/state/dice.hpp"
#include "tests/rules/free_play/by_hand.hpp"

namespace vedette::test {
namespace {

TEST_CASE("a unit moves any distance at any time, is seen on its way, and has its cost recorded") {
  Table table(
      by_hand().terrain("rough", "0502").blue("a", "0805").red("r", "0501", "movement = 2"));
  table.play(red, move("r", "0502 0503 0504 0505 0506 0507 0508 0509"));
  CHECK(table.told(blue).front() == "found 1 at 0504 [R]");
  CHECK(table.contacts(blue).empty());
  const auto events = table.update(referee).value().events();
  const v1::PathTaken path = std::ranges::find_if(events, &v1::Event::has_path_taken)->path_taken();
  CHECK(path.cost() == 9);
  CHECK(path.movement_left() == 2);
  CHECK(path.to().hex() == "0509");
}

TEST_CASE("a free move still halts at what is hidden, and keeps off impassable ground") {
  Table table(by_hand()
                  .terrain("woods", "0507")
                  .terrain("water", "0606")
                  .blue("a", "0501")
                  .red("r", "0507"));
  table.play(blue, move("a", "0502 0503 0504 0505 0506 0507 0508"));
  CHECK(table.contacts(blue) == Lines{"1 at 0507 ?"});
  CHECK(contains(table.refusal(blue, move("a", "0606")), "impassable"));
  table.play(blue, move("a", "0505"));
}

TEST_CASE("under review, either side's moves are sealed until the referee releases them") {
  Table table(
      by_hand().setting("review = true").blue("a", "0101", "movement = 1").red("r", "0105"));
  table.play(blue, move("a", "0201 0301"));
  table.play(red, move("r", "0104"));
  table.play(blue, end_phase());
  CHECK(table.refusal(blue, "remove { units: 'a' }") == "you have ended this phase");
  CHECK(table.unit("r").at().hex() == "0105");
  table.play(referee, "release {}");
  CHECK(table.unit("a").at().hex() == "0301");
  CHECK(table.unit("r").at().hex() == "0104");
}

TEST_CASE("nothing moves or comes on outside its zone during deployment") {
  Table table(by_hand()
                  .tables("[[zone]]\nid = 'z'\nside = 'blue'\nhexes = ['0101', '0102']")
                  .blue("a", "0102", "zone = 'z'")
                  .red("r", "1212"));
  CHECK(table.refusal(blue, move("a", "0103")) == "that must wait until deployment is over");
  CHECK(contains(table.refusal(blue, "add_unit { unit { id: 'b' at { hex: '0103' } } }"),
                 "not in a zone where you set up"));
  table.play(blue, "add_unit { unit { id: 'b' at { hex: '0101' } } }");
}

TEST_CASE("shown units can be examined until they move or the phase ends, and the rest cannot") {
  Table table(by_hand().blue("a", "0101").blue("b", "0101").blue("c", "0201").red("r", "1212"));
  table.play(blue, "show { units: ['a', 'c'] }");
  CHECK(table.contacts(red) == Lines{"1 at 0101 [A]", "2 at 0201 [C]"});
  CHECK(table.log(red) == Lines{"blue shows [A]", "blue shows [C]"});
  table.play(blue, move("a", "0102"));
  CHECK(table.told(red) == Lines{"lost 1"});
  table.play(blue, end_phase());
  CHECK(table.contacts(red).empty());
}

TEST_CASE("a stack can be shown to one side of three") {
  Table table(three_sided(by_hand()));
  table.play(red, "show { units: 'r' to: 'green' }");
  CHECK(table.log(green) == Lines{"red shows [R]"});
  CHECK_FALSE(table.update(blue));
}

TEST_CASE("declared fire is told to whoever is there, and the firer cannot tell") {
  Table table(by_hand().terrain("woods", "0505 0507").blue("a", "0505").red("r", "0507"));
  table.play(blue, "declare_fire { target { hex: '0508' } text: '8' }");
  CHECK_FALSE(table.update(red));
  const int events = table.update(blue)->events_size();
  table.play(blue, "declare_fire { target { hex: '0507' } text: '8' }");
  CHECK(table.update(blue)->events_size() == events);
  CHECK(table.log(red) == Lines{"blue fires at 0507 8"});
  CHECK(table.contacts(red).empty());
  table.play(blue, "declare_fire { target { hex: '0507' } units: 'a' }");
  CHECK(table.contacts(red) == Lines{"1 at 0505 [A]"});
  table.play(red, "point_at { at { hex: '0505' } }");
  CHECK(table.log(blue).back() == "red points at 0505");
}

TEST_CASE("a secret roll is told to nobody else, and follows from the secret at the end") {
  Table table(by_hand().blue("a", "0101").red("r", "1212"));
  table.play(blue, "roll { count: 5 secret: true }");
  CHECK_FALSE(table.update(red));
  table.play(blue, "concede {}");
  const v1::Rolled rolled = table.knows(referee).log().front().rolled();
  CHECK(std::ranges::equal(rolled.faces(), roll_dice(table.knows(red).result()->dice_secret(),
                                                     "secret\nblue\n" + rolled.order_id(), 5, 6)));
}

TEST_CASE("any player changes the weather and steps the turn, in the open") {
  Table table(by_hand()
                  .setting("turns = 3\nphases = ['Supply', 'movement']")
                  .blue("a", "0101")
                  .red("r", "0104"));
  const auto now = [&] {
    const v1::Turn& turn = table.knows(blue).turn();
    return fmt::format("{} {} {}", turn.number(), turn.side(), turn.phase());
  };
  table.play(red, "set_conditions { conditions { name: 'light' value: 'night' } }");
  CHECK(table.log(blue) == Lines{"red ANNOUNCEMENT_CONDITIONS"});
  CHECK(table.contacts(blue).empty());
  CHECK(table.refusal(red, "step_turn { back: true }") == "this is the first phase of the game");
  table.play(red, "step_turn {}");
  CHECK(now() == "1 blue movement");
  table.play(red, "step_turn { whole_turn: true }");
  CHECK(now() == "2 blue supply");
  table.play(blue, "step_turn { back: true }");
  CHECK(now() == "1 red movement");
  table.play(blue, "step_turn {}");
  table.play(blue, "step_turn { whole_turn: true }");
  CHECK(contains(table.refusal(blue, "step_turn { whole_turn: true }"), "that would end the game"));
}

TEST_CASE("stepping back and on again does not move a rule set's clock twice") {
  Table table(Sketch::on_a_table()
                  .rules("battle-hours")
                  .setting("free_play = true")
                  .blue("a", "1,1")
                  .red("r", "30,30"));
  const auto hour = [&] {
    return std::string(value_of(conditions_in(table.knows(blue).turn().conditions()), "hour"));
  };
  for (int turn = 1; turn < 3; ++turn) table.play(blue, "step_turn { whole_turn: true }");
  REQUIRE(hour() == "2");
  table.play(blue, "step_turn { back: true }");
  table.play(blue, "step_turn {}");
  CHECK(hour() == "2");
  for (int turn = 3; turn < 5; ++turn) table.play(blue, "step_turn { whole_turn: true }");
  CHECK(hour() == "3");
}

TEST_CASE("a player cannot step the turn on to bring the spectators' view up to the present") {
  Table table(by_hand().setting("phases = ['movement']").blue("a", "0101").red("r", "1212"));
  for (const SeatIndex seat : {blue, red})
    table.play(seat, "open_table { consent: true delay_turns: 2 }");
  table.play(blue, "step_turn {}");
  CHECK(table.knows(red).consents().size() == 2);
  table.play(blue, "step_turn {}");
  CHECK(table.knows(red).consents().empty());
}

TEST_CASE("free play has no last turn unless the scenario gives one") {
  Table table(by_hand().blue("a", "0101").red("r", "1212"));
  table.finish_phase(200);
  CHECK_FALSE(table.knows(blue).result());
}

TEST_CASE("a game ends when every side has made the same offer") {
  Table table(three_sided(by_hand()));
  table.play(blue, "end_game { winners: 'blue' }");
  table.play(red, "end_game { decline: true }");
  CHECK_FALSE(table.knows(blue).turn().has_offer());
  table.play(blue, "end_game { winners: ['red', 'blue'] text: 'Marginal' }");
  table.play(blue, "end_game { winners: ['red', 'blue'] }");
  table.play(red, "end_game { winners: ['blue', 'red'] }");
  table.play(green, "end_game { winners: ['blue', 'red'] text: 'Decisive' }");
  CHECK(table.knows(blue).turn().offer().agreed_size() == 1);
  table.play(blue, "end_game { winners: ['blue', 'red'] }");
  CHECK_FALSE(table.knows(blue).result());
  table.play(red, "end_game { winners: ['blue', 'red'] }");
  const v1::Result& result = table.knows(green).result().value();
  CHECK(result.ending() == v1::ENDING_AGREED);
  CHECK(Lines(result.winners().begin(), result.winners().end()) == Lines{"blue", "red"});
  CHECK(result.text() == "Decisive");
}

TEST_CASE("the referee ends any game, and names the winner") {
  Table table(Sketch().blue("a", "0101").red("r", "1212"));
  CHECK(table.refusal(referee, "end_game { winners: 'grey' }") == R"(there is no side "grey")");
  table.play(referee, "end_game { winners: 'red' }");
  CHECK(table.knows(blue).result()->ending() == v1::ENDING_RULED);
  CHECK(table.knows(blue).result()->winners(0) == "red");
}

TEST_CASE("of three sides one resigns, and the rest play on without it") {
  for (const std::string way : {"play = 'in-turn'", "play = 'at-once'"}) {
    CAPTURE(way);
    Table table(three_sided(Sketch().setting(way).setting("turns = 2\nphases = ['movement']")));
    REQUIRE(table.contacts(green).size() == 1);
    table.play(blue, move("a", "0201"));
    table.play(blue, "concede {}");
    CHECK(table.contacts(green).empty());
    CHECK(table.refusal(blue, end_phase()) == "your side has resigned");
    table.play(blue, "chat { text: 'Good luck' }");
    table.play(red, end_phase());
    table.play(green, end_phase());
    CHECK(table.knows(red).turn().number() == 2);
    CHECK(table.game().seat_context(red).is_awaited());
    table.play(red, "concede {}");
    const v1::Result& result = table.knows(blue).result().value();
    CHECK(Lines(result.winners().begin(), result.winners().end()) == Lines{"green"});
    CHECK(Lines(result.beaten().begin(), result.beaten().end()) == Lines{"blue", "red"});
  }
}

TEST_CASE("the referee gives a side's orders, which are judged by what that side knows") {
  Table table(Sketch().terrain("woods", "0507").blue("a", "0505").red("r", "0507"));
  CHECK(table.refusal(referee, "seat: 'blue' end_movement { units: 'r' }") ==
        R"(you have no unit "r")");
  CHECK(contains(table.refusal(red, "seat: 'blue' end_phase {}"), "only the referee"));
  CHECK(contains(table.refusal(referee, "seat: 'blue' chat { text: 'Hi' }"), "the seat's own"));
  table.play(referee, "seat: 'blue' move { units: 'a' path { hex: '0506' } path { hex: '0507' } }");
  CHECK(table.told(blue) == Lines{"halted before 0507", "found 1 at 0507 ?"});
  CHECK(table.update(blue)->order_id().empty());
  table.play(referee, "seat: 'blue' end_phase {}");
  CHECK(table.knows(blue).turn().phase_index() == 1);
}

TEST_CASE("the id of an order that the referee gives does not count what its seat has been told") {
  Table table(by_hand().setting("review = true").blue("a", "0101").red("r", "1212"));
  table.play(referee, "seat: 'blue' move { units: 'a' path { hex: '0102' } }");
  const std::string id = table.knows(blue).sealed().all().at(0).order().id();
  CHECK(id.starts_with("given by the referee: "));
  CHECK(id.size() - id.rfind(' ') - 1 == 64);
}

TEST_CASE("a draft can leave out one correction, to show what it changes") {
  Table table(Sketch().setting("review = true").blue("a", "0505").red("r", "0506"));
  table.play(blue, end_phase());
  table.play(referee, "remove { units: 'r' }");
  const auto loses_it = [&](const std::string& keys) {
    return contains(table.ask(referee, "seat: 'blue' draft {" + keys + "}").DebugString(),
                    "contact_lost");
  };
  CHECK(loses_it(""));
  CHECK_FALSE(loses_it("without: '" + table.knows(referee).desk().corrections(0).id() + "'"));
}

}  // namespace
}  // namespace vedette::test
