// Sides, commanders, set-up, the turn's upkeep, and how a game ends.

#include <set>

#include "tests/support/connected_game.hpp"

namespace vedette::test {
namespace {

Sketch moving_only() {
  return Sketch().setting("phases = ['movement']");
}

std::string zone(const std::string& id, const std::string& side, const std::string& keys) {
  return "[[zone]]\nid = '" + id + "'\nside = '" + side + "'\n" + keys;
}

Lines winners_at(const ConnectedGame& club) {
  const auto& winners = club.knows(blue).result().value().winners();
  return {winners.begin(), winners.end()};
}

TEST_CASE("sides deploy in secret within their zones, and see each other only afterwards") {
  ConnectedGame club(moving_only()
                         .tables(zone("north", "blue", "from = '0101'\nto = '1205'"))
                         .tables(zone("south", "red", "from = '0106'\nto = '1212'"))
                         .blue("a", "0101", "zone = 'north'")
                         .blue("fixed", "0201")
                         .red("r", "1212", "zone = 'south'"));
  CHECK(club.knows(blue).turn().phase() == "deployment");
  CHECK(club.refusal(blue, deploy("a", "0506")) == R"(0506 is outside "north", the zone of "a")");
  CHECK(club.refusal(blue, deploy("fixed", "0505")) == R"(the scenario places "fixed")");
  club.play(blue, deploy("a", "0505"));
  club.play(red, deploy("r", "0506"));
  CHECK(club.news(blue).empty());
  CHECK(club.contacts(red).empty());
  club.finish_phase();
  CHECK(club.contacts(blue) == Lines{"1 at 0506 [R]"});
  CHECK(club.refusal(blue, deploy("a", "0101")) ==
        R"(deployment is over, and "a" is on the board)");
}

TEST_CASE("a random set-up differs from game to game, and keeps to its zone") {
  const Sketch sketch =
      Sketch()
          .tables(zone("z", "red", "setup = 'random'\nfrom = '0107'\nto = '1212'"))
          .tables("[[unit]]\nid = 'r'\nside = 'red'\nzone = 'z'");
  const ServedGame served(sketch);
  std::set<std::string> places;
  for (int count = 0; count < 8; ++count) {
    const Connection seat(served.address(), create_game(served.address(), sketch.toml()), red);
    const std::string& place =
        *places.insert(seat.knowledge().unit("r")->at().message().hex()).first;
    CHECK(place.substr(2) >= "07");
    CHECK(seat.knowledge().turn().number() == 1);
  }
  CHECK(places.size() > 1);
}

TEST_CASE("a dummy is seen like any unit, but observes nothing and cannot fight") {
  ConnectedGame club(Sketch().blue("decoy", "0503", "dummy = true").red("r", "0506"));
  club.play(blue, move("decoy", "0504 0505"));
  CHECK(club.contacts(blue).empty());
  CHECK(club.contacts(red) == Lines{"1 at 0505 [DECOY]"});
  CHECK(club.refusal(blue, attack("0505", "0506")) == R"("decoy" is a dummy)");
}

TEST_CASE("reinforcements enter on their turn where they were told to, or wait while it is held") {
  ConnectedGame club(moving_only()
                         .tables(zone("road", "blue", "setup = 'entry'\nhexes = ['0101', '0501']"))
                         .blue("late", "0101", "zone = 'road'; arrives = 2")
                         .red("r", "0502"));
  CHECK(club.refusal(blue, move("late", "0102")) ==
        R"("late" has not arrived; it is due on turn 2)");
  club.play(blue, deploy("late", "0501"));
  club.finish_phase();
  club.play(red, move("r", "0501"));
  CHECK(club.told(red).empty());
  club.finish_phase();
  CHECK(club.told(blue) == Lines{"halted before 0501"});
  club.finish_phase();
  club.play(red, move("r", "0502"));
  club.finish_phase();
  CHECK(club.told(red) == Lines{"found 1 at 0501 [LATE]"});
  club.play(blue, move("late", "0401"));
}

TEST_CASE("weather follows the dice, except on the turns that the schedule names") {
  ConnectedGame club(moving_only()
                         .setting("seed = 3")
                         .tables("[conditions.dice]\nweather = ['partial-overcast', 'overcast']\n"
                                 "[[conditions.change]]\nturn = 4\nweather = 'clear'"));
  std::set<std::string> rolled;
  for (int turn = 1; turn <= 10; ++turn) {
    const std::string weather = club.knows(red).turn().conditions(0).value();
    CHECK((weather == "clear") == (turn == 1 || turn == 4));
    rolled.insert(weather);
    club.finish_phase(2);
  }
  CHECK(rolled.size() == 3);
}

TEST_CASE("a move pays for terrain or road, and may pass through a full hex but not end there") {
  ConnectedGame club(Sketch()
                         .setting("options.stacking_limit = 1")
                         .terrain("road", "0504 0505")
                         .terrain("forest", "0505 0506")
                         .blue("a", "0504")
                         .blue("b", "0505"));
  CHECK(club.refusal(blue, move("a", "0505")) == "0505 would hold 2 units, and the limit is 1");
  club.play(blue, move("a", "0505 0506"));
  CHECK(club.unit("a").movement_left() == 2.5);
}

TEST_CASE("digging in takes a turn, and then keeps the stack from being examined") {
  ConnectedGame club(moving_only().blue("a", "0505").blue("mover", "0101").red("r", "0506"));
  club.play(blue, move("mover", "0102"));
  CHECK(club.refusal(blue, dig_in("mover")) == R"("mover" has moved, so it cannot dig this turn)");
  club.play(blue, dig_in("a"));
  club.finish_phase();
  CHECK(club.contacts(red) == Lines{"1 at 0505 [A]"});
  club.finish_phase();
  CHECK(club.markers("a") == Lines{"fieldwork"});
  CHECK(club.contacts(red) == Lines{"1 at 0505 top infantry"});
}

TEST_CASE("commanders share their side's knowledge, and each orders its own formations") {
  constexpr SeatIndex wing = 3;
  ConnectedGame club(moving_only()
                         .tables("[[commander]]\nid = 'wing'\nside = 'blue'\nformations = ['Left']")
                         .blue("left", "0504", "formation = 'Left'")
                         .blue("centre", "0101")
                         .red("r", "0506"));
  CHECK(club.refusal(blue, move("left", "0505")) == R"("left" takes its orders from "wing")");
  CHECK(club.refusal(wing, move("centre", "0102")) == R"("centre" takes its orders from "blue")");
  CHECK(club.refusal(wing, "concede {}") == R"(only the seat "blue" may concede for the side)");
  club.play(wing, move("left", "0505"));
  CHECK(club.told(blue) == Lines{"found 1 at 0506 [R]"});
  club.play(blue, end_phase());
  CHECK(club.news(red).empty());
  club.play(wing, end_phase());
  CHECK(club.knows(red).turn().side() == "red");
}

TEST_CASE("allies share no knowledge, cannot attack each other, and add up their points") {
  constexpr SeatIndex green = 2;
  constexpr SeatIndex gold = 3;
  ConnectedGame club(
      Sketch()
          .setting("turns = 1")
          .setting("phases = ['combat']")
          .tables("[[side]]\nid = 'green'\nalliance = 'pact'")
          .tables("[[side]]\nid = 'gold'\nalliance = 'pact'")
          .tables("[[objective]]\nat = '0507'\npoints = 3\n[[objective]]\nat = '0506'\n"
                  "points = 2\n[[objective]]\nat = '0505'\npoints = 2")
          .blue("a", "0507")
          .unit("green", "g", "0506", "")
          .unit("gold", "o", "0505", ""));
  CHECK(club.contacts(green) == Lines{"1 at 0505 [O]", "2 at 0507 [A]"});
  CHECK(club.contacts(gold) == Lines{"1 at 0506 [G]"});
  club.finish_phase(2);
  CHECK(club.refusal(green, fire("g", "0505")) == "your ally's units hold 0505");
  club.finish_phase(2);
  CHECK(winners_at(club) == Lines{"green", "gold"});
}

TEST_CASE("objectives and losses are scored at the end alone, and a dummy holds nothing") {
  ConnectedGame club(
      moving_only()
          .setting("turns = 1")
          .setting("victory.losses_per_point = 2")
          .tables("[[objective]]\nat = '0506'\npoints = 3\n[[objective]]\nat = '1010'")
          .blue("a", "0505")
          .blue("doomed", "0101", "strength = 9")
          .red("decoy", "1010", "dummy = true"));
  club.play(blue, move("a", "0506"));
  CHECK(club.news(red).empty());
  club.play(referee, destroy("doomed"));
  CHECK(club.news(red).empty());
  club.finish_phase(2);
  const v1::Result& result = club.knows(red).result().value();
  CHECK(result.scores(0).points() == 3 - 4);
  CHECK(result.scores(1).points() == 0);
  CHECK(winners_at(club) == Lines{"red"});
}

TEST_CASE("a side that concedes loses at once, and one that breaks loses when the turn ends") {
  ConnectedGame club(
      moving_only()
          .tables("[[side]]\nid = 'green'\nbreaks_at = 2")
          .tables("[[objective]]\nat = '0505'\npoints = 3\n[[objective]]\nat = '0101'")
          .blue("a", "0101")
          .unit("green", "holder", "0505", "")
          .unit("green", "doomed", "0909", "strength = 2"));
  SUBCASE("conceding") {
    club.play(2, "concede {}");
    CHECK_FALSE(club.knows(red).result());
    club.play(red, "concede {}");
    CHECK(club.knows(red).result()->ending() == v1::ENDING_CONCEDED);
  }
  SUBCASE("breaking") {
    club.play(3, destroy("doomed"));
    club.finish_phase(2);
    CHECK_FALSE(club.knows(red).result());
    club.finish_phase();
    CHECK(club.knows(red).result()->ending() == v1::ENDING_BROKEN);
  }
  CHECK(winners_at(club) == Lines{"blue"});
  CHECK(club.refusal(blue, end_phase()) == "the game is over");
}

}  // namespace
}  // namespace vedette::test
