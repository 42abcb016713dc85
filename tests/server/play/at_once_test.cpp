// Sealed orders, resolved together.

#include "tests/support/connected_game.hpp"

namespace vedette::test {
namespace {

Sketch at_once() {
  return Sketch().setting("play = 'at-once'").setting("seed = 1");
}

TEST_CASE("a sealed order is answered at once, kept from the enemy, and carried out at the end") {
  ConnectedGame club(at_once().blue("a", "0505").red("r", "0508"));
  CHECK(club.play(blue, with_id("x", move("a", "0506"))).events(0).has_order_sealed());
  CHECK(club.news(red).empty());
  CHECK(club.refusal(blue, move("a", "0504")) == R"("a" has a sealed order; withdraw that first)");
  club.play(blue, "withdraw { order_id: 'x' }");
  club.play(blue, move("a", "0506 0507"));
  club.play(blue, end_phase());
  CHECK(club.news(red).empty());
  CHECK(club.refusal(blue, end_phase()) == "you have ended this phase");
  club.reopen();
  CHECK(club.hex("a") == "0505");
  club.play(red, end_phase());
  CHECK(club.told(red) == Lines{"found 1 at 0507 [A]"});
  CHECK(club.knows(blue).sealed().all().empty());
}

TEST_CASE("collisions favour neither side, whichever gives its orders first") {
  struct Collision {
    std::string red_at, blue_path, red_path, ends;
  };
  const std::vector<Collision> collisions{{"0507", "0506", "0506", "0505 0507"},
                                          {"0506", "0506", "0505", "0505 0506"},
                                          {"0506", "0506", "0507", "0505 0507"},
                                          {"0508", "0506 0507", "0507 0607", "0506 0607"}};
  for (const Collision& each : collisions) {
    for (const bool swapped : {false, true}) {
      CAPTURE(each.ends);
      CAPTURE(swapped);
      ConnectedGame club(at_once()
                             .unit(swapped ? "red" : "blue", "a", "0505", "")
                             .unit(swapped ? "blue" : "red", "r", each.red_at, ""));
      club.play(swapped ? red : blue, move("a", each.blue_path));
      club.play(swapped ? blue : red, move("r", each.red_path));
      club.finish_phase();
      CHECK(club.hex("a") + " " + club.hex("r") == each.ends);
    }
  }
}

TEST_CASE("sides that contest a hex both learn of it, but cannot go on watching each other") {
  ConnectedGame club(at_once().blue("a", "0505").red("r", "0507"));
  club.play(blue, move("a", "0506"));
  club.play(red, move("r", "0506"));
  club.finish_phase();
  CHECK(club.told(blue) == Lines{"halted before 0506", "found 1 at 0507 ?", "lost 1"});
  CHECK(club.told(red) == Lines{"halted before 0506", "found 1 at 0505 ?", "lost 1"});
}

TEST_CASE("fire is simultaneous, so two units can destroy each other") {
  ConnectedGame club(at_once().blue("a", "0505").red("r", "0506"));
  club.finish_phase();
  club.play(referee, enter_die("a", 6));
  club.play(referee, enter_die("r", 6));
  club.play(blue, fire("a", "0506"));
  club.play(red, fire("r", "0505"));
  club.finish_phase();
  CHECK(club.knows(referee).units().empty());
}

TEST_CASE("a seat cannot tell whether it was the first or the last to finish") {
  const auto updates_when = [](SeatIndex first, SeatIndex last) {
    ConnectedGame club(at_once().blue("a", "0505").red("r", "0508"));
    club.play(blue, move("a", "0506 0507"));
    club.play(first, with_id("end", end_phase()));
    club.play(last, with_id("end", end_phase()));
    return club.at(blue).query("replay {}").ShortDebugString();
  };
  CHECK(updates_when(blue, red) == updates_when(red, blue));
}

TEST_CASE("the sequence of play is data: one phase may allow both fire and movement") {
  ConnectedGame club(at_once()
                         .setting("phases = ['action']")
                         .setting("phase.action = ['move', 'fire']")
                         .blue("a", "0505")
                         .red("r", "0506", "strength = 2"));
  CHECK(club.refusal(blue, dig_in("a")) == R"(the action phase does not allow "dig-in")");
  club.play(referee, enter_die("a", 6));
  club.play(red, standing("r", "fire: FIRE_DISCIPLINE_HOLD"));
  club.play(red, move("r", "0507 0508"));
  club.play(blue, fire("a", "0506"));
  club.finish_phase();
  CHECK(club.unit("r").strength() == 1);
  CHECK(club.hex("r") == "0508");
  CHECK(club.knows(blue).turn().number() == 2);
}

TEST_CASE("reinforcements of two sides that want one hex draw lots for it") {
  std::set<std::string> entered;
  for (int seed = 1; seed <= 6; ++seed) {
    ConnectedGame club(Sketch()
                           .setting("play = 'at-once'")
                           .setting("seed = " + std::to_string(seed))
                           .blue("a", "0505", "arrives = 2")
                           .red("r", "0505", "arrives = 2"));
    club.finish_phase(2);
    CHECK(club.unit("a").arrives() + club.unit("r").arrives() == 2);
    entered.insert(club.unit("a").arrives() == 0 ? "a" : "r");
  }
  CHECK(entered.size() == 2);
}

TEST_CASE("withdrawing a move is no way round the stacking limit") {
  ConnectedGame club(
      at_once().setting("options.stacking_limit = 1").blue("a", "0505").blue("b", "0504"));
  club.play(blue, with_id("out", move("a", "0506")));
  club.play(blue, with_id("in", move("b", "0505")));
  CHECK(club.refusal(blue, "withdraw { order_id: 'out' }") ==
        "0505 would hold 2 units, and the limit is 1");
  club.play(blue, "withdraw { order_id: 'in' }");
  club.play(blue, "withdraw { order_id: 'out' }");
}

TEST_CASE("neither a sealed shot nor a feint gets a stack out of mandatory combat") {
  ConnectedGame club(at_once()
                         .setting("options.mandatory_combat = true")
                         .blue("a", "0505")
                         .blue("b", "0505")
                         .red("r", "0506"));
  const std::string bound =
      "the stack at 0505 must attack: it is next to an enemy in the open at 0506";
  CHECK(club.refusal(blue, attack("0505", "0504")) == bound);
  club.finish_phase();
  club.play(blue, fire("a", "0506"));
  CHECK(club.refusal(blue, fire("b", "0506")) == bound);
  club.play(blue, attack("0505", "0506"));
  club.play(blue, end_phase());
}

}  // namespace
}  // namespace vedette::test
