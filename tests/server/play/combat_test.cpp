// Fire, barrages and assaults. The referee enters the dice, so each result is known in advance.

#include "tests/support/connected_game.hpp"

namespace vedette::test {
namespace {

constexpr const char* battery = "traits = ['artillery']; strength = 10";

Sketch in_combat() {
  return Sketch().setting("phases = ['combat', 'movement']");
}

TEST_CASE("fire takes its result from the table, and is returned unless the target holds fire") {
  ConnectedGame club(
      in_combat().blue("a", "0505", "strength = 6").red("r", "0506", "strength = 5"));
  club.play(referee, enter_die("a", 6));
  club.play(referee, enter_die("r", 4));
  SUBCASE("it is returned, at the strength that is left") {
    club.play(blue, fire("a", "0506"));
    CHECK(club.log(blue) ==
          Lines{"fire at 0506 by a dice 6", "return fire at 0505 on a from 0506 A0 D1 R0"});
    CHECK(club.log(red) ==
          Lines{"fire at 0506 on r from 0505 A0 D2 R0", "return fire at 0505 by r dice 4"});
    CHECK(club.unit("a").strength() == 5);
  }
  SUBCASE("it is held") {
    club.play(red, standing("r", "fire: FIRE_DISCIPLINE_HOLD"));
    CHECK(club.news(blue).empty());
    club.play(blue, fire("a", "0506"));
    CHECK(club.log(blue) == Lines{"fire at 0506 by a dice 6"});
  }
  CHECK(club.unit("r").strength() == 3);
  CHECK(club.knows(red).losses_of("red") == 2);
  CHECK(club.knows(blue).losses_of("red") == 0);
  CHECK(club.refusal(blue, fire("a", "0506")) == R"("a" has already fired)");
}

TEST_CASE("fire needs an observed target within range, and a hidden one reads as an empty hex") {
  ConnectedGame club(in_combat()
                         .terrain("woods", "0504 0404")
                         .terrain("vantage", "0505")
                         .blue("a", "0505")
                         .blue("staff", "0505", "traits = ['hq']")
                         .red("hidden", "0504")
                         .red("far", "0508"));
  CHECK(club.refusal(blue, fire("a", "0504")) == "you observe no enemy at 0504");
  CHECK(club.refusal(blue, fire("a", "0404")) == "you observe no enemy at 0404");
  CHECK(club.refusal(blue, fire("a", "0508")) == R"(0508 is 3 hexes from "a", whose range is 1)");
  CHECK(club.refusal(blue, fire("staff", "0508")) == R"("staff" cannot fire directly)");
  CHECK(club.refusal(blue, barrage("a", "0508")) == R"("a" cannot lay a barrage)");
}

TEST_CASE("a firer that stays hidden is not placed, and draws no fire") {
  ConnectedGame club(in_combat().terrain("woods", "0505").blue("a", "0505").red("r", "0506"));
  club.play(referee, enter_die("a", 1));
  club.play(blue, fire("a", "0506"));
  CHECK(club.log(red) == Lines{"fire at 0506 on r A0 D0 R0"});
  CHECK(club.contacts(red).empty());
}

TEST_CASE("fire passes over the units of a stack that are not observed") {
  ConnectedGame club(in_combat()
                         .blue("a", "0505", "strength = 9")
                         .red("unseen", "0506", "strength = 9; top = true")
                         .red("seen", "0506", "strength = 9"));
  club.play(referee, "rule_on_sight { unit: 'unseen' side: 'blue' ruling: SIGHT_RULING_HIDE }");
  club.play(referee, enter_die("a", 6));
  club.play(blue, fire("a", "0506"));
  CHECK(club.unit("seen").strength() < 9);
  CHECK(club.unit("unseen").strength() == 9);
}

TEST_CASE("a barrage on a contact discloses its density and armor, and nothing else (8.5.1)") {
  ConnectedGame club(
      in_combat()
          .blue("eye", "0505")
          .blue("guns", "0501", battery)
          .red("tank", "0506", "traits = ['armor']; strength = 4; markers = ['fieldwork']")
          .red("foot", "0506", "strength = 3"));
  club.play(referee, enter_die("guns", 4));
  club.play(blue, barrage("guns", "0506"));
  CHECK(club.log(blue) == Lines{"barrage at 0506 by guns dice 4 density 1 mixed"});
  CHECK(club.log(red) == Lines{"barrage at 0506 on tank foot A0 D1 R0"});
  CHECK(club.unit("tank").strength() == 3);
  CHECK(club.contacts(blue) == Lines{"1 at 0506 top armor"});
}

TEST_CASE("a blind barrage has the unobserved modifier, and reads the same whoever is there") {
  const auto shell = [](const std::string& red_at) {
    ConnectedGame club(in_combat()
                           .setting("seed = 1")
                           .blue("guns", "0501", battery)
                           .red("r", red_at, "strength = 5"));
    club.play(referee, enter_die("guns", 6));
    club.play(blue, barrage("guns", "0506"));
    CHECK(club.log(blue) == Lines{"barrage at 0506 by guns"});
    return std::pair(club.at(blue).frames(), club.log(red));
  };
  const auto [after_a_hit, hit] = shell("0506");
  const auto [after_a_miss, missed] = shell("1010");
  CHECK(after_a_hit == after_a_miss);
  CHECK(hit == Lines{"barrage at 0506 on r A0 D2 R0"});
  CHECK(missed.empty());
}

TEST_CASE("an assault discloses both stacks, even in a fortification, and does away with dummies") {
  ConnectedGame club(in_combat()
                         .terrain("fortification", "0506")
                         .blue("a", "0505", "strength = 4")
                         .blue("b", "0605", "strength = 4")
                         .red("r", "0506", "strength = 4")
                         .red("decoy", "0506", "dummy = true"));
  CHECK(club.refusal(blue, assault("0506")) == "you have declared no attack on 0506");
  club.play(blue, attack("0505", "0506", true));
  club.play(blue, attack("0605", "0506", true));
  CHECK(club.contacts(blue) == Lines{"1 at 0506 top infantry"});
  club.play(referee, enter_die("a", 4));
  club.play(blue, assault("0506"));
  CHECK(club.log(blue) == Lines{"assault at 0506 by a b dice 4 enemy [DECOY R] A1 D1 R0"});
  CHECK(club.log(red) ==
        Lines{"assault at 0506 on r decoy from 0505 from 0605 dice 4 enemy [A B] A1 D1 R0"});
  CHECK(club.knows(red).unit("decoy") == nullptr);
  CHECK(club.markers("b") == Lines{"fought"});
  CHECK(club.refusal(blue, attack("0505", "0506")) == R"("a" has already fought this turn)");
}

TEST_CASE("a retreat is seen step by step, and goes the way of its standing orders") {
  ConnectedGame club(in_combat()
                         .terrain("vantage", "0505")
                         .blue("a", "0505", "strength = 20")
                         .red("r", "0506", "strength = 5"));
  club.play(red, standing("r", "retreat_to { hex: '0512' }"));
  club.play(referee, enter_die("a", 6));
  club.play(blue, attack("0505", "0506"));
  club.play(blue, end_phase());
  CHECK(club.told(blue) == Lines{"now 1 at 0506 [R]", "1 to 0507", "1 to 0508"});
  CHECK(club.unit("r").strength() == 1);
}

TEST_CASE(
    "a retreat that runs into a hidden enemy costs a point for each hex that it falls short") {
  ConnectedGame club(in_combat()
                         .terrain("woods", "0507")
                         .blue("a", "0505", "strength = 40")
                         .blue("ambush", "0507")
                         .red("r", "0506", "strength = 10"));
  club.play(red, standing("r", "retreat_to { hex: '0512' }"));
  club.play(referee, enter_die("a", 6));
  club.play(blue, attack("0505", "0506"));
  club.play(blue, assault("0506"));
  CHECK(club.hex("r") == "0506");
  CHECK(club.unit("r").strength() == 10 - 4 - 2);
}

TEST_CASE("opportunity fire halts a mover at once, with nobody asked, and only once a turn") {
  ConnectedGame club(Sketch()
                         .terrain("woods", "0605")
                         .blue("a", "0503", "strength = 3")
                         .red("r", "0605", "strength = 3"));
  club.play(red, standing("r", "fire: FIRE_DISCIPLINE_OPPORTUNITY"));
  club.play(referee, enter_die("r", 5));
  club.play(blue, move("a", "0504 0505 0506 0507"));
  CHECK(club.told(blue) == Lines{"halted before 0506"});
  CHECK(club.log(blue) == Lines{"opportunity fire at 0505 on a A0 D1 R0"});
  club.play(blue, move("a", "0506 0507"));
  CHECK(club.hex("a") == "0507");
  CHECK(club.log(blue).size() == 1);
}

TEST_CASE("a wary unit halts when it finds a contact, and keeps its movement") {
  ConnectedGame club(Sketch().blue("a", "0503").red("r", "0605"));
  club.play(blue, standing("a", "halt_on_contact: true"));
  club.play(blue, move("a", "0504 0505 0506 0507"));
  CHECK(club.told(blue) == Lines{"found 1 at 0605 [R]", "halted before 0506"});
  CHECK(club.unit("a").movement_left() == 4);
}

TEST_CASE("mandatory combat binds a stack that observes an enemy in the open, and no other") {
  ConnectedGame club(in_combat()
                         .setting("options.mandatory_combat = true")
                         .terrain("woods", "0203")
                         .blue("a", "0505", "strength = 9")
                         .blue("beside-hidden", "0202")
                         .blue("beside-dug", "0909")
                         .red("open", "0506", "strength = 9")
                         .red("hidden", "0203")
                         .red("dug", "0910", "markers = ['fieldwork']"));
  CHECK(club.refusal(blue, end_phase()) ==
        "the stack at 0505 must attack: it is next to an enemy in the open at 0506");
  SUBCASE("the player declares it") {
    club.play(blue, attack("0505", "0506"));
    club.play(blue, end_phase());
  }
  SUBCASE("the referee ends the phase") {
    club.play(referee, end_phase());
  }
  REQUIRE(club.log(blue).size() == 1);
  CHECK(club.log(blue)[0].starts_with("assault at 0506 by a dice"));
}

TEST_CASE("with referee combat, the server discloses and the referee enters the result") {
  ConnectedGame club(in_combat()
                         .setting("combat = 'referee'")
                         .terrain("woods", "0506")
                         .blue("a", "0505", "strength = 5")
                         .red("r", "0506", "strength = 5"));
  club.play(blue, attack("0505", "0506"));
  club.play(blue, end_phase());
  CHECK(club.log(blue) == Lines{"assault at 0506 by a enemy [R] pending"});
  CHECK(club.knows(red).turn().phase() == "combat");
  club.reopen();
  CHECK(club.refusal(referee, "adjudicate { engagement: 2 }") == "no combat 2 is pending");
  SUBCASE("an outcome of their own") {
    club.play(referee,
              "adjudicate { engagement: 1 outcome { attacker_loss: 3 defender_loss: 5 } }");
    CHECK(club.log(blue).back() == "assault at 0506 by a A3 D5 R0");
    CHECK(club.knows(red).units().empty());
  }
  SUBCASE("real dice, for the table") {
    club.play(referee, "adjudicate { engagement: 1 dice: 1 }");
    CHECK(club.log(blue).back() == "assault at 0506 by a dice 1 A2 D0 R0");
  }
  CHECK(club.knows(red).turn().phase() == "movement");
}

TEST_CASE("with referee combat, only a target that survives returns fire") {
  ConnectedGame club(in_combat().setting("combat = 'referee'").blue("a", "0505").red("r", "0506"));
  club.play(blue, fire("a", "0506"));
  REQUIRE(club.knows(referee).desk().pending_size() == 1);
  SUBCASE("it survives") {
    club.play(referee, "adjudicate { engagement: 1 outcome {} }");
    CHECK(club.log(red).back() == "return fire at 0505 by r pending");
  }
  SUBCASE("it does not") {
    club.play(referee, "adjudicate { engagement: 1 outcome { defender_loss: 1 } }");
    CHECK(club.knows(referee).desk().pending().empty());
  }
}

}  // namespace
}  // namespace vedette::test
