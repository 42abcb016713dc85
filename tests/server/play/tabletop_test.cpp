// Play on a table, through the real socket.

#include "rules/seat/wire/place.hpp"
#include "tests/support/connected_game.hpp"

namespace vedette::test {
namespace {

constexpr const char* oblivious = "awareness = 0";

/// Two woods from x = 20 to 24, with a gap between them from y = 20 to `gap_ends`.
Sketch woods_with_a_gap(const std::string& gap_ends) {
  return Sketch::on_a_table()
      .area("woods", "20,2 24,2 24,20 20,20")
      .area("woods", "20," + gap_ends + " 24," + gap_ends + " 24,40 20,40");
}

Sketch deep_woods() {
  return Sketch::on_a_table().area("ruins", "0,0 48,0 48,48 0,48");
}

std::string whereabouts(const ConnectedGame& club, const std::string& id) {
  return label_of(club.unit(id).at());
}

TEST_CASE("a move follows a polyline, and pays for the ground under it") {
  ConnectedGame club(Sketch::on_a_table()
                         .area("bog", "7,0 8,0 8,9 7,9")
                         .blue("a", "2,2", "movement = 12")
                         .red("r", "40,40"));
  club.play(blue, move("a", "5,6 9,6"));
  CHECK(whereabouts(club, "a") == "(9, 6)");
  CHECK(club.unit("a").movement_left() == 2);
  CHECK(club.refusal(blue, move("a", "11.01,6")) == R"(the path costs 2.01, and "a" has 2 left)");
  // Two inches along a diagonal, as near as four decimal places get.
  club.play(blue, move("a", "10.41422,7.41422"));
  CHECK(club.unit("a").movement_left() == 0);
  CHECK(contains(club.refusal(blue, move("a", "10.4143,7.4142")), "has 0 left"));
}

TEST_CASE("a place that is not on the table is refused, and so is a base on a friend's") {
  ConnectedGame club(Sketch::on_a_table().blue("a", "2,2").blue("b", "4,2").red("r", "40,40"));
  CHECK(club.refusal(blue, move("a", "-1,2")) ==
        "(-1, 2) is off the table, which is 48 by 48 inches");
  CHECK(contains(club.refusal(blue, move("a", "nan,2")), "off the table"));
  CHECK(contains(club.refusal(blue, move("a", "1e300,2")), "off the table"));
  CHECK(contains(club.refusal(blue, move("a", "0304")), "a place on a table is a point"));
  CHECK(club.refusal(blue, move("a", "3.5,2")) == "at (3.5, 2), two of your bases would overlap");
  club.play(blue, move("a", "5,2"));
}

TEST_CASE("a model that crosses a gap between two woods is seen in the gap, and only there") {
  for (const std::string base : {"1", "0.4"}) {
    CAPTURE(base);
    ConnectedGame club(woods_with_a_gap("20.05")
                           .blue("a", "26,17.1", "base = " + base)
                           .red("r", "4,20", oblivious));
    CHECK(club.contacts(red).empty());
    club.play(blue, move("a", "26,23"));
    CHECK(club.contacts(red).empty());
    const v1::LastKnown mark = club.knows(red).last_known().at(1).message_of_mark();
    CHECK(mark.contact().contents().units(0).name() == "A");
    CHECK(std::abs(mark.contact().at().point().y() - 20) < 0.7);
  }
}

TEST_CASE("where a model is seen does not measure the way that it came unseen") {
  const auto seen_from = [](const std::string& start) {
    ConnectedGame club(woods_with_a_gap("21").blue("a", start).red("r", "4,20", oblivious));
    club.play(blue, move("a", "28,23"));
    return club.told(red);
  };
  CHECK(seen_from("27,18").size() > 2);
  CHECK(seen_from("27,18") == seen_from("26.926,17.63"));
}

TEST_CASE("a model that is only a position moves alike whatever its size") {
  const auto seen_with = [](const std::string& base) {
    ConnectedGame club(Sketch::on_a_table()
                           .area("structure", "14,0 15,0 15,48 14,48", "height = 9")
                           .blue("a", "12,10", "base = " + base)
                           .red("r", "17,10"));
    club.play(blue, move("a", "12,11"));
    return club.told(red);
  };
  CHECK(seen_with("2").size() == 4);
  for (const char* small : {"0.3", "0.1", "0.01"}) CHECK(seen_with("2") == seen_with(small));
}

TEST_CASE("the seam between two bogs is bog, and the edge of one is not") {
  ConnectedGame club(Sketch::on_a_table()
                         .area("bog", "0,0 4,0 4,10 0,10")
                         .area("bog", "0,10 9,10 9,20 0,20")
                         .blue("a", "2,10")
                         .red("r", "40,40"));
  club.play(blue, move("a", "5,10"));
  CHECK(club.unit("a").movement_left() == 1);
}

TEST_CASE("a retreat and a reach go round a known base, and not across it") {
  ConnectedGame club(Sketch::on_a_table().blue("a", "9,10").red("r", "10,10", "strength = 2"));
  const v1::Reach reach = club.at(blue).query("reach { units: 'a' }").reach();
  const auto beyond = std::ranges::find(reach.places(), "(11, 10)",
                                        [](const auto& each) { return label_of(each.at()); });
  CHECK(beyond->cost() == 4);

  club.play(red, standing("r", "retreat_to { point { x: 1 y: 11 } }"));
  club.finish_phase();
  club.play(blue, attack("9,10", "10,10"));
  // The referee's nudge leaves it in contact, and so attacking.
  club.play(referee, "edit_unit { id: 'a' at { point { x: 8.99 y: 10 } } }");
  club.play(referee, enter_die("a", 5));
  club.play(blue, assault("10,10"));
  CHECK(club.unit("r").strength() == 2);
  CHECK(whereabouts(club, "r") == "(9, 11)");
}

TEST_CASE("a mover that is stopped by one rival learns nothing of another that it never reached") {
  ConnectedGame club(deep_woods()
                         .setting("play = 'at-once'\noptions.stacking_limit = 0")
                         .blue("a", "10.25,10.1", oblivious)
                         .red("first", "11.5,10.1", oblivious)
                         .red("second", "10.75,11.25", oblivious));
  club.play(blue, move("a", "10.5,10.1"));
  club.play(red, move("first", "11.25,10.1"));
  club.play(red, move("second", "10.8,11.04"));
  club.finish_phase();
  CHECK(club.contacts(blue) == Lines{"1 at (11.375, 10.1) concealed [FIRST]"});
  CHECK(whereabouts(club, "second") == "(10.8, 11.04)");
}

TEST_CASE("a model cannot wait out the enemy's move by taking tiny steps") {
  ConnectedGame club(
      Sketch::on_a_table().setting("play = 'at-once'").blue("a", "10,10").red("r", "15,10"));
  std::string dawdling;
  for (int step = 1; step <= 40; ++step) dawdling += std::to_string(10 + step / 1000.0) + ",10 ";
  club.play(blue, move("a", dawdling + "16,10"));
  club.play(red, move("r", "9,10"));
  club.finish_phase();
  CHECK(whereabouts(club, "a") == "(12, 10)");
}

TEST_CASE("a move into a hidden model stops at contact") {
  ConnectedGame club(deep_woods()
                         .blue("a", "10,10", "awareness = 0; dummy = true")
                         .red("r", "13.3,10", "dummy = true"));
  const v1::Update update = club.play(blue, move("a", "14,10"));
  CHECK(whereabouts(club, "a") == "(12.3, 10)");
  CHECK(club.unit("a").movement_left() == 0);
  CHECK(sightings_in(update) == Lines{"halted before (12.5, 10)", "found 1 at (13.3, 10) ?"});
  CHECK(club.contacts(red) == Lines{"1 at (12.3, 10) ?"});

  club.finish_phase(2);
  CHECK(club.contacts(blue).size() == 1);
  club.play(red, move("r", "13.3,12"));
  CHECK(whereabouts(club, "r") == "(13.3, 12)");
  CHECK(club.contacts(blue).empty());
}

TEST_CASE("a base may graze another, but not clip it") {
  const auto after_passing = [](const std::string& y) {
    ConnectedGame club(Sketch::on_a_table().blue("a", "10," + y).red("r", "13.25,10"));
    club.play(blue, move("a", "16," + y));
    return whereabouts(club, "a");
  };
  CHECK(after_passing("11") == "(16, 11)");
  CHECK(after_passing("10.6") == "(12.45, 10.6)");
  CHECK(after_passing("10.99").starts_with("(13.10"));
}

TEST_CASE("two models that move at once meet halfway, whoever gave orders first") {
  for (const SeatIndex first : {blue, red}) {
    ConnectedGame club(
        Sketch::on_a_table().setting("play = 'at-once'").blue("a", "10,10").red("r", "14.5,10"));
    for (const SeatIndex seat : {first, 1 - first}) {
      club.play(seat, seat == blue ? move("a", "16,10") : move("r", "9,10"));
    }
    club.finish_phase();
    CHECK(whereabouts(club, "a") == "(11.75, 10)");
    CHECK(whereabouts(club, "r") == "(12.75, 10)");
  }
}

TEST_CASE("a model turns as it is told, and an enemy that examines it sees which way") {
  ConnectedGame club(Sketch::on_a_table().blue("a", "10,10", "facing = -90").red("r", "20,10"));
  CHECK(club.unit("a").facing() == 270);
  club.play(blue, "move { units: 'a' facing: 45.5 }");
  CHECK(club.knows(red).contacts().at(1).message().contents().units(0).facing() == 45.5);
  CHECK(club.unit("a").movement_left() == 6);
  CHECK(contains(club.refusal(blue, "move { units: 'a' facing: nan }"), "a facing is from"));
}

TEST_CASE("range is from edge to edge, and an assault needs contact and can drive a model back") {
  ConnectedGame club(Sketch::on_a_table()
                         .blue("far", "40,10", "fire_range = 23.5")
                         .blue("near", "15,35", "fire_range = 23.5")
                         .blue("a", "10,10", "strength = 2")
                         .red("r", "15,10", "strength = 2; base = 2"));
  club.play(red, standing("r", "fire: FIRE_DISCIPLINE_HOLD"));
  club.play(blue, move("a", "15,10"));
  club.play(blue, move("far", "40.01,10"));
  club.finish_phase();
  CHECK(club.refusal(blue, fire("far", "15,10")) ==
        R"((15, 10) is 23.51 inches from "far", whose range is 23.5)");
  club.play(referee, enter_die("near", 1));
  club.play(blue, fire("near", "15,10"));

  CHECK(contains(club.refusal(blue, attack("40.01,10", "15,10")), "in contact with yours"));
  club.play(blue, attack("13.5,10", "15,10"));
  club.play(referee, enter_die("a", 4));
  club.play(blue, assault("15,10"));
  CHECK(club.unit("r").strength() == 1);
  CHECK(club.unit("r").at().point().x() == 17);
}

TEST_CASE("a blind barrage hits the model under it, and tells the firer nothing") {
  const auto shell = [](const std::string& point) {
    ConnectedGame club(
        deep_woods()
            .setting("phases = ['guns']\nphase.guns = ['barrage']\ncombat = 'referee'")
            .blue("a", "5,5", "barrage_range = 40")
            .red("r", "30,5"));
    club.play(blue, barrage("a", point));
    CHECK(club.log(blue).at(0).ends_with("by a pending"));
    return club.log(red).size();
  };
  CHECK(shell("30.4,5") == 1);
  CHECK(shell("30.6,5") == 0);
}

TEST_CASE("a hidden model does not shield a known one that it overlaps from a barrage") {
  ConnectedGame club(deep_woods()
                         .setting("phases = ['guns']\nphase.guns = ['barrage']\ncombat = 'referee'")
                         .blue("a", "5,5", "barrage_range = 40")
                         .red("known", "18,5")
                         .red("lurker", "18.5,5"));
  REQUIRE(club.contacts(blue) == Lines{"1 at (18, 5) concealed [KNOWN]"});
  club.play(blue, barrage("a", "18.4,5"));
  const v1::Engagement& shelling = club.knows(referee).desk().pending(0);
  REQUIRE(shelling.defences_size() == 2);
  CHECK(shelling.defences(0).units(0) == "known");
  CHECK(shelling.defences(1).units(0) == "lurker");
}

TEST_CASE("models deploy wholly inside their zone, and reinforcements wait for a clear place") {
  ConnectedGame club(
      Sketch::on_a_table()
          .tables("[[zone]]\nid = 'west'\nside = 'blue'\nfrom = [0, 0]\nto = [6, 48]")
          .blue("a", "", "zone = 'west'")
          .blue("late", "30,30", "arrives = 2")
          .blue("later", "30,30.1", "arrives = 2")
          .red("r", "30.5,30"));
  CHECK(contains(club.refusal(blue, deploy("a", "5.6,10")), "leaves some of its base outside"));
  club.play(blue, deploy("a", "5.5,10"));
  club.finish_phase(5);
  CHECK(club.unit("late").arrives() == 2);
  club.finish_phase(2);
  club.play(red, move("r", "31,30"));
  club.finish_phase(2);
  CHECK(club.unit("late").arrives() == 0);
  CHECK(club.unit("later").arrives() == 2);
}

TEST_CASE("an objective is held from within its radius, unless an enemy is there too") {
  ConnectedGame club(
      Sketch::on_a_table()
          .setting("turns = 1")
          .tables("[[objective]]\nat = [10, 10]\n[[objective]]\nat = [30, 30]\npoints = 5")
          .blue("a", "13.5,10")
          .red("far", "6.4,10")
          .blue("b", "30,28")
          .red("r", "30,32"));
  club.finish_phase(4);
  CHECK(club.knows(blue).result()->scores(0).points() == 1);
  CHECK(club.knows(blue).result()->scores(1).points() == 0);
}

TEST_CASE("queries on a table answer in points and grades, whoever is hidden there") {
  const auto replies = [](const std::string& lurker) {
    ConnectedGame club(woods_with_a_gap("21").blue("a", "4,10").red("r", lurker));
    Lines answers;
    for (const char* query : {"sight {}", "why { target { point { x: 22 y: 10 } } }",
                              "reach { units: 'a' }", "legal_orders {}"}) {
      answers.push_back(club.at(blue).query(query).ShortDebugString());
    }
    return answers;
  };
  const Lines answers = replies("22,10");
  CHECK(answers == replies("30,5"));
  CHECK(contains(answers[0],
                 "{ x: 19.5 y: 40.5 } } sees_static: true sees_moving: true grade: GRADE_VISIBLE"));
  CHECK_FALSE(contains(answers[0], "x: 30.5 y: 10.5"));
  CHECK(contains(answers[1], "grade: GRADE_CONCEALED"));
  CHECK(contains(answers[2], "at { point { x: 10 y: 10 } } cost: 6"));
  CHECK(contains(answers[3], "range: 6"));
}

TEST_CASE("the referee sizes and places models, but not on top of an enemy") {
  ConnectedGame club(Sketch::on_a_table()
                         .area("structure", "14,0 15,0 15,48 14,48", "height = 2")
                         .blue("a", "10,10")
                         .red("r", "20,10"));
  CHECK(club.contacts(blue) == Lines{"1 at (20, 10) hidden ?"});
  club.play(referee, "edit_unit { id: 'r' height: 5 }");
  CHECK(club.contacts(blue) == Lines{"1 at (20, 10) concealed [R]"});
  CHECK(contains(club.refusal(referee, "edit_unit { id: 'r' base: 30 }"), R"("blue" holds)"));
  const std::string added = "add_unit { unit { id: 'x' side: 'red' at { point { y: 10 x: ";
  CHECK(contains(club.refusal(referee, added + "10.8 } } } }"), R"("blue" holds)"));
  club.play(referee, added + "11 } } } }");
  CHECK(club.unit("x").awareness() == 12);
}

TEST_CASE("a game on a table comes back whole after kill -9") {
  ConnectedGame club(
      woods_with_a_gap("21").map("unit = 'cm'").blue("a", "26,15").red("r", "4,20", oblivious));
  club.play(blue, "move { units: 'a' path { point { x: 26.12346 y: 26 } } facing: 10 }");
  const std::string before = club.knows(red).snapshot().SerializeAsString();
  club.reopen();
  CHECK(club.knows(red).snapshot().SerializeAsString() == before);
  CHECK(whereabouts(club, "a") == "(26.1235, 26)");
  club.play(blue, move("a", "26,22"));
  CHECK(club.told(red).at(0).starts_with("found 2"));
}

}  // namespace
}  // namespace vedette::test
