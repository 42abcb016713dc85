// Fog between the commanders of one side.

#include "rules/text/source.hpp"
#include "tests/rules/couriers/two_commanders.hpp"

namespace vedette::test {
namespace {

constexpr const char* of_the_wing = "formation = 'wing'";

TEST_CASE(
    "a commander is told nothing of a distant colleague's units, orders, contacts or losses") {
  Table table(two_commanders("0520").blue("foot", "0521", of_the_wing).red("r", "0523"));
  CHECK(ids_in(table.knows(blue)) == Lines{"chief"});
  CHECK(ids_in(table.knows(ney)) == Lines{"wing-hq", "foot"});
  CHECK(table.contacts(blue).empty());
  CHECK(table.marks(blue).empty());
  CHECK(table.contacts(ney) == Lines{"1 at 0523 [R]"});
  CHECK(table.refusal(blue, move("foot", "0522")) == "you have no unit \"foot\"");
  for (const v1::Order& order : {move("foot", "0522"), order_of("roll { secret: true }"),
                                 order_of("roll {}"), order_of("chat { text: 'Hello' }"),
                                 order_of("point_at { at { hex: '0523' } }"), end_phase()}) {
    table.play(ney, order);
    CHECK_FALSE(table.update(blue));
  }
  table.play(referee, destroy("foot"));
  CHECK_FALSE(table.update(blue));
  CHECK(table.knows(ney).losses_of("blue") == 2);
  CHECK(table.knows(blue).losses_of("blue") == 0);
  CHECK(table.log(red).size() == 3);
}

TEST_CASE("a friend is shown while in sight, and then as a mark until it is seen again") {
  Table table(two_commanders("0504"));
  CHECK(table.contacts(blue) == Lines{"1 at 0504 [WING-HQ]"});
  CHECK(table.knows(blue).contacts().at(1).message().contents().side() == "blue");
  table.finish_phase();
  table.play(ney, move("wing-hq", "0505 0506"));
  table.finish_phase(4);
  CHECK(table.contacts(blue).empty());
  CHECK(table.marks(blue) == Lines{"1 at 0504 [WING-HQ] turn 2"});
  table.play(blue, move("chief", "0502 0503"));
  table.finish_phase();
  CHECK(table.contacts(blue) == Lines{"2 at 0506 [WING-HQ]"});
  CHECK(table.marks(blue).empty());
}

TEST_CASE("a friend with no name keeps its mark when another like it is seen elsewhere") {
  const std::string nameless = "formation = 'wing'; name = ''";
  Table table(two_commanders("0520").blue("one", "0504", nameless).blue("two", "1201", nameless));
  table.play(blue, move("chief", "0601 0701 0801"));
  table.finish_phase();
  table.play(blue, move("chief", "0901 1001"));
  table.finish_phase();
  CHECK(table.contacts(blue).size() == 1);
  CHECK(table.marks(blue).size() == 1);
}

TEST_CASE("a friend needs no roll to be spotted, but no warning reports one") {
  Sketch by_dice = Sketch().house_rules("plain", "rule.hard = { needs = 6 }");
  with_couriers(by_dice, "speed = 6").blue("a", "0501").red("r", "1212");
  for (int row = 2; row <= 4; ++row)
    by_dice.blue("w" + std::to_string(row), "050" + std::to_string(row), of_the_wing);
  CHECK(Table(by_dice).contacts(blue).size() == 3);

  Sketch warned = Sketch().house_rules("plain",
                                       "rule.spies = { warns = true }\n"
                                       "rule.good = { rating = 100 }");
  with_couriers(warned, "speed = 6")
      .blue("a", "0101")
      .blue("w", "1201", of_the_wing)
      .red("r", "1212");
  const Table table(warned);
  REQUIRE(table.contacts(blue).size() == 1);
  CHECK(table.knows(blue).contacts().at(1).at().message().hex() == "1212");
}

TEST_CASE("friends pass through each other and share a hex, whatever the stacking limit") {
  for (const bool is_hidden : {true, false}) {
    Sketch sketch = two_commanders("0503").setting("options.stacking_limit = 1");
    sketch.blue("late", "0503", "arrives = 3").blue("rider", "0502");
    Table table(is_hidden ? sketch.terrain("town", "0503") : sketch);
    CHECK(table.contacts(blue).empty() == is_hidden);
    table.play(blue, move("chief", "0502 0503 0504"));
    table.play(blue, move("rider", "0503"));
    table.finish_phase();
    CHECK(table.unit("chief").at().hex() == "0504");
    CHECK(table.unit("rider").at().hex() == "0503");
    CHECK(table.knows(blue).contact_at(place_named("0503")) != nullptr);
    CHECK(contains(table.refusal(blue, move("chief", "0503")), "the limit is 1"));
    table.play(blue, move("rider", "0502"));
    table.finish_phase();
    CHECK(table.unit("late").arrives() == 0);
  }
}

TEST_CASE("when the sides play in turn, a friend in sight is no obstacle and no target") {
  Table table(Sketch()
                  .rules("plain")
                  .tables("[couriers]\nspeed = 6")
                  .tables("[[commander]]\nid = 'ney'\nside = 'blue'\nformations = ['wing']")
                  .blue("a", "0501")
                  .blue("w", "0502", of_the_wing)
                  .red("r", "1212"));
  CHECK(table.ask(blue, "reach { units: 'a' }").reach().DebugString().find("\"0502\"") !=
        std::string::npos);
  table.play(blue, move("a", "0502 0503"));
  table.finish_phase();
  CHECK(table.refusal(blue, fire("a", "0502")) == "your own units hold 0502");
  CHECK(table.refusal(blue, attack("0503", "0502")) == "your own units hold 0502");
}

TEST_CASE("on a table, a friend behind a wood is unseen, and is walked through") {
  Sketch sketch = Sketch::on_a_table().rules("plain-table");
  with_couriers(sketch, "speed = 20")
      .area("woods", "0,8 48,8 48,9 0,9")
      .blue("a", "10,6", "movement = 20")
      .blue("w", "10,12", of_the_wing)
      .red("r", "46,46");
  Table table(sketch);
  CHECK(table.contacts(blue).empty());
  table.play(blue, move("a", "10,16"));
  table.finish_phase();
  CHECK(label_of(table.unit("a").at()) == "(10, 16)");
  CHECK(table.contacts(blue).size() == 1);
}

TEST_CASE("two commanders' assaults on one stack are one combat, of which each is told its part") {
  Table table(two_commanders("0507")
                  .blue("a", "0505")
                  .blue("w", "0507", of_the_wing)
                  .red("r", "0506", "strength = 20"));
  table.play(blue, attack("0505", "0506"));
  table.play(ney, attack("0507", "0506"));
  table.finish_phase();
  const v1::Combat ours = table.knows(blue).log().back().combat();
  const v1::Combat theirs = table.knows(ney).log().back().combat();
  CHECK(Lines(ours.attackers().begin(), ours.attackers().end()) == Lines{"a"});
  CHECK(Lines(theirs.attackers().begin(), theirs.attackers().end()) == Lines{"wing-hq", "w"});
  CHECK(table.log(red).size() == 1);
}

TEST_CASE("commanders hear each other only while their headquarters are together") {
  Table table(two_commanders("0503"));
  const auto is_heard = [&](const std::string& side) {
    table.play(blue, "chat { text: 'Well?' side: '" + side + "' }");
    CHECK(table.update(referee));
    return table.update(ney).has_value();
  };
  CHECK_FALSE(is_heard("blue"));
  CHECK_FALSE(is_heard(""));
  table.play(ney, move("wing-hq", "0502"));
  table.finish_phase();
  CHECK(table.knows(blue).post().staff_of("blue").together(0) == "ney");
  CHECK(is_heard("blue"));
  CHECK(is_heard(""));
  table.play(ney, move("wing-hq", "0503"));
  table.finish_phase();
  CHECK_FALSE(is_heard("blue"));
  table.play(red, "concede {}");
  CHECK(is_heard("blue"));
}

TEST_CASE("a lost headquarters is succeeded by the next named, then by a staff, then by any unit") {
  Table table(two_commanders("0520", "speed = 6", "headquarters = ['guard', 'foot']")
                  .blue("decoy", "0521", "formation = 'wing'; dummy = true")
                  .blue("last", "0521", of_the_wing)
                  .blue("foot", "0522", of_the_wing)
                  .blue("guard", "0523", of_the_wing));
  for (const std::string& id : words_in("guard foot wing-hq last")) {
    CHECK(table.knows(ney).post().staff_of("ney").headquarters() == id);
    table.play(referee, destroy(id));
    CHECK_FALSE(table.update(blue));
  }
  CHECK(table.refusal(ney, letter("blue")) == "you have no unit on the board to write from");
}

TEST_CASE("intelligence and reports can go to one commander") {
  Table table(two_commanders("0520", "speed = 6", "intelligence = 'The ford'\nname = 'Marshal Ney'")
                  .tables("[[commander]]\nid = 'blue'\nside = 'blue'\nintelligence = 'The plan'"));
  CHECK(table.game().briefing(ney).seat().intelligence() == "The ford");
  CHECK(table.game().briefing(blue).seat().intelligence() == "The plan");
  CHECK_FALSE(contains(table.game().briefing(blue).DebugString(), "The ford"));
  CHECK_FALSE(contains(table.game().briefing(ney).DebugString(), "The plan"));
  CHECK(table.game().briefing(blue).seats(1).display_name() == "Marshal Ney");
  CHECK(table.game().briefing(referee).seats(ney).intelligence() == "The ford");
  table.play(referee, "report { seat: 'blue' text: 'Dust' }");
  CHECK(table.log(blue) == Lines{"report: Dust"});
  CHECK_FALSE(table.update(ney));
  CHECK(contains(table.refusal(referee, "report { side: 'red' seat: 'ney' text: 'Dust' }"),
                 "no seat"));
}

TEST_CASE("a commander who resigns hands over, and the side resigns with its last") {
  for (const SeatIndex first : {blue, ney}) {
    const SeatIndex heir = first == blue ? ney : blue;
    Table table(two_commanders("0504").blue("foot", "0520", of_the_wing).red("r", "0522"));
    table.play(first, move(first == blue ? "chief" : "foot", first == blue ? "0502" : "0519"));
    table.play(heir, end_phase());
    table.play(red, end_phase());
    table.play(first, "concede {}");
    CHECK_FALSE(table.game().is_over());
    CHECK(table.knows(red).turn().number() == 2);
    CHECK(table.unit("foot").at().hex() == "0520");
    CHECK(table.knows(heir).units().size() == 3);
    CHECK(table.contacts(heir).size() == 1);
    CHECK(table.marks(heir).empty());
    CHECK(table.knows(first).units().empty());
    CHECK(table.contacts(first).empty());
    CHECK(table.refusal(first, end_phase()) == "you have resigned");
    table.play(heir, move("foot", "0519"));
    CHECK_FALSE(table.update(first));
    table.play(heir, "end_game {}");
    table.play(heir, "concede {}");
    CHECK(table.knows(red).result().value().winners(0) == "red");
  }
}

TEST_CASE(
    "in free play, friends' ids and hazards are their own, and only the referee transfers units") {
  Table table(two_commanders("0520").setting("free_play = true"));
  table.play(blue, "add_unit { unit { id: 'wing-hq' at { hex: '0502' } } }");
  table.play(blue, "add_unit { unit { id: 'x' at { hex: '0502' } } }");
  table.play(ney, "add_unit { unit { id: 'x' at { hex: '0521' } } }");
  table.play(ney, "place_hazard { hazard { name: 'mines' at { hex: '0522' } } }");
  CHECK_FALSE(table.update(blue));
  CHECK(ids_in(table.knows(blue)) == Lines{"chief", "wing-hq", "x"});
  CHECK(ids_in(table.knows(ney)) == Lines{"wing-hq", "x"});
  CHECK(
      contains(table.refusal(blue, "edit_unit { id: 'chief' formation: 'wing' }"), "from \"ney\""));
  CHECK(contains(table.refusal(referee, "edit_unit { id: 'x' formation: 'wing' }"), "already has"));
  table.play(referee, "edit_unit { id: 'chief' formation: 'wing' }");
  CHECK(ids_in(table.knows(blue)) == Lines{"wing-hq", "x"});
  CHECK(table.contacts(blue) == Lines{"1 at 0501 [CHIEF]"});
  table.play(ney, "concede {}");
  CHECK(ids_in(table.knows(blue)) == Lines{"wing-hq", "x", "chief", "wing-hq@ney", "x@ney"});
  CHECK(table.knows(blue).hazards().size() == 1);
  table.play(blue, move("wing-hq@ney", "0519"));
}

TEST_CASE("in free play, a unit is shown only to the commanders who are there") {
  Table table(two_commanders("0520")
                  .setting("free_play = true")
                  .red("r", "0522")
                  .red("hidden", "0502")
                  .terrain("town", "0502"));
  table.play(red, "show { units: 'r' }");
  CHECK_FALSE(table.update(blue));
  CHECK(table.knows(ney).log().back().has_shown());
  table.play(red, "show { units: 'hidden' }");
  CHECK_FALSE(table.update(ney));
  CHECK(table.knows(blue).log().back().has_shown());
}

TEST_CASE("in free play, fire that is declared at an ally is no way to write to one") {
  Table table(Sketch()
                  .setting("free_play = true")
                  .tables("alliance = 'pact'\n[[side]]\nid = 'green'\nalliance = 'pact'")
                  .tables("[couriers]\nspeed = 2")
                  .blue("a", "1212")
                  .red("r", "0101")
                  .unit("green", "g", "0109", ""));
  table.play(red, "declare_fire { target { hex: '0109' } text: 'Come' }");
  CHECK_FALSE(table.update(2));
  table.play(red, "declare_fire { target { hex: '1212' } }");
  CHECK(table.update(blue));
}

TEST_CASE("the referee can ask why one commander's unit sees another's") {
  const Table table(two_commanders("0504").blue("foot", "0502"));
  CHECK(table.ask(referee, "explain { observer: 'chief' target: 'wing-hq' }").has_explanation());
  CHECK_FALSE(table.ask(referee, "explain { observer: 'chief' target: 'foot' }").has_explanation());
}

TEST_CASE("a scenario's couriers and headquarters are checked") {
  const auto fault_in = [](const Sketch& sketch) {
    try {
      sketch.read();
    } catch (const InputError& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  CHECK(contains(fault_in(two_commanders("0520", "")), "speed"));
  CHECK(contains(fault_in(two_commanders("0520", "speed = 0")), "speed"));
  CHECK(contains(fault_in(two_commanders("0520", "speed = 6\ncapture_chance = 7")),
                 "capture_chance"));
  CHECK(contains(fault_in(two_commanders("0520", "speed = 6", "headquarters = 'wing-hg'")),
                 "wing-hq"));
  for (const std::string unit : {"chief", "far"}) {
    CHECK(contains(fault_in(two_commanders("0520", "speed = 6", "headquarters = '" + unit + "'")),
                   "takes its orders from"));
  }
  const std::string own_seat = "[[commander]]\nid = 'blue'\nside = 'blue'\n";
  CHECK(contains(fault_in(two_commanders("0520").tables(own_seat + "formations = ['x']")),
                 "remove this key"));
  CHECK(contains(fault_in(two_commanders("0520").tables(own_seat + own_seat)), "already a seat"));
}

}  // namespace
}  // namespace vedette::test
