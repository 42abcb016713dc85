// What a side is told of the enemy as play goes on. Blue moves first, so red mostly watches.

#include <google/protobuf/text_format.h>

#include "rules/umpire/disclosure/contact.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

/// Red watches three hexes around 0505.
Sketch watched() {
  return Sketch().terrain("vantage", "0505").terrain("woods", "0505").red("eye", "0505");
}

TEST_CASE("contacts look alike just if they differ in no more than their ids and places") {
  const Lines looks{"",
                    "observed: true",
                    "grade: GRADE_VISIBLE",
                    "observed_by: '1st'",
                    "position_only {}",
                    "position_only { sign: 'smoke' }",
                    "top {}",
                    "top { type: 'ship' }",
                    "estimate {}",
                    "estimate { strength: 2 }",
                    "contents {}",
                    "contents { units {} }"};
  const auto contact_of = [](const std::string& text) {
    v1::Contact contact;
    REQUIRE(google::protobuf::TextFormat::ParseFromString(text, &contact));
    return ContactLook::of(contact);
  };
  for (const std::string& first : looks) {
    for (const std::string& second : looks) {
      CHECK((contact_of(first) == contact_of(second + " id: 4 at { hex: '0101' }")) ==
            (first == second));
    }
  }
  // A new field needs a line above, and in `LookWriter`.
  CHECK(v1::Contact::descriptor()->field_count() == 9);
}

TEST_CASE("a move is seen hex by hex, and only while it is in view") {
  Table table(watched().blue("a", "0802"));
  table.play(blue, move("a", "0803 0804 0805 0806 0807"));
  CHECK(table.told(red) ==
        Lines{"found 1 at 0803 [A]", "1 to 0804", "1 to 0805", "1 to 0806", "lost 1 leaving"});
  CHECK(table.marks(red) == Lines{"1 at 0806 [A] turn 1"});
  CHECK(table.told(blue).empty());
}

TEST_CASE("a mover looks around at each step") {
  Table table(Sketch().blue("a", "0503").red("r", "0605"));
  table.play(blue, move("a", "0504 0505 0506 0507"));
  CHECK(table.told(blue) == Lines{"found 1 at 0605 [R]", "lost 1"});
}

TEST_CASE("a hidden order sends the enemy nothing, and takes none of its sequence numbers") {
  Table table(watched().blue("a", "1010"));
  table.play(blue, move("a", "1011"));
  CHECK_FALSE(table.update(red));
  CHECK(table.update(referee)->order_id().empty());
  table.play(blue, end_phase());
  CHECK(table.update(red)->sequence() == 1);
  CHECK(table.update(red)->order_id().empty());
  CHECK(table.update(blue)->sequence() == 2);
}

TEST_CASE("a unit is seen entering a village, and is lost when it stops there") {
  Table table(watched().terrain("village", "0508").blue("a", "0509").blue("billet", "0508"));
  table.play(blue, move("a", "0508"));
  CHECK(table.told(red) == Lines{"found 1 at 0508 [A]", "lost 1"});
  CHECK(table.marks(red) == Lines{"1 at 0508 [A] turn 1"});
}

TEST_CASE("a contact that is found again has a new id") {
  Table table(watched().terrain("woods", "0507").blue("a", "0508"));
  table.play(blue, move("a", "0507 0506"));
  CHECK(table.told(red) == Lines{"lost 1 leaving", "found 2 at 0506 [A]"});
}

TEST_CASE("stacks split and join in view") {
  Table table(watched().blue("b", "0508").blue("a", "0508"));
  CHECK(table.contacts(red) == Lines{"1 at 0508 [A B]"});
  table.play(blue, move("a", "0507"));
  CHECK(table.told(red) == Lines{"found 2 at 0507 [A] from 1", "now 1 at 0508 [B]"});
  table.play(blue, move("b", "0507"));
  CHECK(table.told(red) == Lines{"1 joins 2", "now 2 at 0507 [A B]"});
  CHECK(table.marks(red).empty());
}

TEST_CASE("a move into a hidden enemy halts one short, and both sides hold a contact") {
  Table table(Sketch()
                  .terrain("woods", "0404 0405 0504 0505 0506 0605")
                  .blue("a", "0503")
                  .red("r", "0506"));
  table.play(blue, move("a", "0504 0505 0506"));
  CHECK(table.unit("a").at().hex() == "0505");
  CHECK(table.unit("a").movement_left() == 0);
  CHECK(table.told(blue) == Lines{"halted before 0506", "found 1 at 0506 ?"});
  CHECK(table.told(red) == Lines{"found 1 at 0505 ?"});

  table.end_turn();
  table.play(red, move("r", "0605"));
  CHECK(table.told(blue) == Lines{"1 to 0605"});
  table.play(red, move("r", "0606"));
  CHECK(table.told(blue) == Lines{"lost 1"});
  CHECK(table.told(red) == Lines{"lost 1"});
  table.play(red, move("r", "0506"));
  CHECK_FALSE(table.update(blue));
}

TEST_CASE("a halt at the first step leaves a unit in its fieldwork") {
  Table table(Sketch()
                  .terrain("woods", "0506")
                  .blue("a", "0505", "markers = ['fieldwork']")
                  .red("r", "0506"));
  table.play(blue, move("a", "0506"));
  CHECK(table.markers("a") == Lines{"fieldwork", "moved"});
  CHECK(table.contacts(blue) == Lines{"1 at 0506 ?"});
}

TEST_CASE("reconnaissance examines when its movement is ended, and not at each step") {
  Table table(
      Sketch().terrain("woods", "0506").blue("a", "0504", "traits = ['recon']").red("r", "0506"));
  table.play(blue, move("a", "0505"));
  CHECK(table.contacts(blue).empty());
  SUBCASE("by order") {
    table.play(blue, end_movement("a"));
    CHECK(table.submit(blue, move("a", "0504")).has_rejection());
  }
  SUBCASE("by ending the phase") {
    table.play(blue, end_phase());
  }
  SUBCASE("by spending the last of it") {
    table.play(blue, move("a", "0504 0404 0405 0404 0505"));
  }
  CHECK(table.contacts(blue) == Lines{"1 at 0506 [R] unobserved"});
  table.end_turn();
  CHECK(table.marks(blue) == Lines{"1 at 0506 [R] unobserved turn 1"});
}

TEST_CASE("reconnaissance gets its look even when the turn ends with the movement phase") {
  Table table(Sketch()
                  .setting("phases = ['movement']")
                  .terrain("woods", "0506")
                  .blue("a", "0504", "traits = ['recon']")
                  .red("r", "0506"));
  table.play(blue, move("a", "0505"));
  table.play(blue, end_phase());
  CHECK(table.told(blue) == Lines{"found 1 at 0506 [R] unobserved", "lost 1"});
}

TEST_CASE("a mark stays until its side could observe the hex and sees nobody") {
  Table table(Sketch().blue("a", "0505").red("r", "0506"));
  table.play(blue, move("a", "0504"));
  table.end_turn();
  table.play(red, move("r", "0507 0508"));
  table.end_turn();
  table.end_turn();
  table.end_turn();
  CHECK(table.marks(blue) == Lines{"1 at 0506 [R] turn 1"});
  table.play(blue, move("a", "0505"));
  CHECK(table.told(blue) == Lines{"cleared 1"});
}

TEST_CASE("a mark in cover outlasts a glance, but not a visit") {
  Table table(Sketch().terrain("village", "0506").blue("a", "0505").red("r", "0507"));
  table.end_turn();
  table.play(red, move("r", "0506"));
  table.play(red, move("r", "0507 0508"));
  table.end_turn();
  table.play(blue, move("a", "0405"));
  CHECK(table.marks(blue) == Lines{"1 at 0506 [R] turn 1"});
  table.play(blue, move("a", "0506"));
  CHECK(table.marks(blue).empty());
}

TEST_CASE("the mark of a stack that was seen leaving lasts through the watcher's own turn") {
  Table table(watched().blue("a", "0508"));
  table.play(blue, move("a", "0509"));
  table.end_turn();
  table.play(red, end_phase());
  CHECK(table.marks(red) == Lines{"1 at 0508 [A] turn 1"});
  table.play(red, end_phase());
  CHECK(table.told(red) == Lines{"cleared 1"});
}

TEST_CASE("the mark of a stack that was seen leaving goes even if the watcher has moved on") {
  Table table(Sketch().blue("a", "0505").red("r", "0504"));
  table.play(blue, move("a", "0506 0507"));
  table.end_turn();
  table.play(red, move("r", "0505 0506"));
  table.play(red, move("r", "0505"));
  table.end_turn();
  table.play(blue, move("a", "0508 0509"));
  CHECK(table.marks(blue) == Lines{"1 at 0504 [R] turn 1", "2 at 0506 [R] turn 1"});
  table.end_turn();
  CHECK(table.marks(blue) == Lines{"1 at 0504 [R] turn 1"});
}

TEST_CASE("a unit that passes through a fieldwork does not give away those who hold it") {
  Sketch sketch;
  SUBCASE("seen from the air") {
    sketch.blue_aircraft().blue("o", "1010").red("r", "0502");
    sketch.terrain("forest", "0502 0503 0504 0505").terrain("road", "0502 0503 0504 0505");
  }
  SUBCASE("seen from the ground") {
    sketch.terrain("vantage", "0704").terrain("village", "0504").blue("o", "0704").red("r", "0502");
  }
  const auto told_to_blue = [](const Sketch& world) {
    Table table(world);
    table.end_turn();
    table.play(red, move("r", "0503 0504 0505"));
    return table.told(blue);
  };
  const Lines alone = told_to_blue(sketch);
  REQUIRE(std::ranges::count(alone, "1 to 0504") == 1);
  CHECK(told_to_blue(sketch.red("hidden", "0504", "markers = ['fieldwork']")) == alone);
}

TEST_CASE("a fieldwork in plain view shelters a unit that passes through") {
  Table table(Sketch()
                  .blue("passer", "0503")
                  .blue("holder", "0504", "markers = ['fieldwork']; top = true")
                  .red("r", "0505"));
  table.play(blue, move("passer", "0504 0503"));
  CHECK(table.contacts(red) == Lines{"1 at 0504 top infantry"});
  CHECK_FALSE(table.update(red));
}

TEST_CASE("a rocket's flash is over before the new day's light falls on it") {
  Table table(watched()
                  .terrain("woods", "0508")
                  .blue("a", "0508", "traits = ['rocket']; markers = ['fired']")
                  .tables("[conditions]\nlight = 'night'\n"
                          "[[conditions.change]]\nturn = 2\nlight = 'day'"));
  table.end_turn();
  table.end_turn();
  CHECK(table.told(red).empty());
  CHECK(table.markers("a").empty());
}

TEST_CASE("nightfall loses contacts, and dawn finds them or clears their marks") {
  Table table(watched()
                  .blue("stays", "0508")
                  .blue("goes", "0502")
                  .tables("[[conditions.change]]\nturn = 2\nlight = "
                          "'night'\n[[conditions.change]]\nturn = 3\nlight = 'day'"));
  table.end_turn();
  table.end_turn();
  CHECK(table.marks(red) == Lines{"1 at 0502 [GOES] turn 2", "2 at 0508 [STAYS] turn 2"});
  table.play(blue, move("goes", "0501"));
  table.end_turn();
  table.end_turn();
  CHECK(table.told(red) == Lines{"found 3 at 0508 [STAYS]", "cleared 2", "cleared 1"});
}

TEST_CASE("only a witness is told that a contact was destroyed") {
  Table table(Sketch()
                  .blue_aircraft()
                  .terrain("woods", "0101")
                  .blue("o", "0505")
                  .red("a", "0506")
                  .red("b", "0506")
                  .red("far", "1010")
                  .red("hidden", "0101"));
  table.play(referee, destroy("a"));
  CHECK(table.told(blue) == Lines{"now 1 at 0506 [B] losses"});
  table.play(referee, destroy("b"));
  CHECK(table.told(blue) == Lines{"destroyed 1"});
  table.play(referee, destroy("far"));
  CHECK(table.told(blue) == Lines{"lost 2"});
  CHECK(table.marks(blue) == Lines{"2 at 1010 [FAR] unobserved turn 1"});
  table.play(referee, destroy("hidden"));
  CHECK_FALSE(table.update(blue));
  CHECK(table.knows(red).units().empty());
}

TEST_CASE("a stack is not called destroyed when its survivors drop out of sight") {
  Table table(Sketch()
                  .terrain("woods", "0504 0505")
                  .blue("a", "0505", "markers = ['attack']")
                  .blue("b", "0504")
                  .red("r", "0506"));
  table.play(blue, move("b", "0505"));
  table.play(referee, destroy("a"));
  CHECK(table.told(red) == Lines{"lost 1"});
}

TEST_CASE("a contact holds no unit id, even for a unit with no name") {
  const Table table(Sketch().blue("o", "0505").red("secret-id", "0506", "name = ''"));
  CHECK(table.contacts(blue) == Lines{"1 at 0506 []"});
  CHECK_FALSE(contains(table.game().snapshot(blue).SerializeAsString(), "secret-id"));
}

TEST_CASE("a stored game keeps what was told under old rules until the next phase corrects it") {
  const Sketch sketch = Sketch().blue("o", "0505").red("r", "0507");
  const Game before(sketch.read(), {"secret"});
  auto corrected = std::make_shared<Scenario>(*sketch.read());
  std::get<OperationalRules>(corrected->sight).ordinary_post.range = 2;
  Game after = Game::restore(corrected, {"secret"}, before.checkpoint(), {});
  CHECK(contacts_in(after.knowledge(blue)).empty());
  after.submit(blue, with_id("1", end_phase()));
  CHECK(contacts_in(after.knowledge(blue)) == Lines{"1 at 0507 [R]"});
}

}  // namespace
}  // namespace vedette::test
