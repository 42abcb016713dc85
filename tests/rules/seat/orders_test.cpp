#include "rules/umpire/state/dice.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

/// Also checks that nobody was told and nothing changed.
void check_rejected(Table& table, SeatIndex seat, const v1::Order& order, v1::RejectionCode code,
                    const std::string& message) {
  const auto before = table.game().truth().sight().counters();
  const record::Entry& entry = table.submit(seat, order);
  CHECK(entry.rejection().code() == code);
  CHECK(entry.rejection().message() == message);
  CHECK(entry.rejection().order_id() == entry.order().id());
  CHECK(entry.told().empty());
  CHECK(table.game().truth().sight().counters() == before);
}

TEST_CASE("a move pays for the worst terrain in each hex, and may be continued") {
  Table table(Sketch().terrain("rough", "0507").terrain("forest", "0507").blue("a", "0505"));
  table.play(blue, move("a", "0506 0507"));
  CHECK(table.unit("a").at().hex() == "0507");
  CHECK(table.unit("a").movement_left() == 2);
  CHECK(table.markers("a") == Lines{"moved"});
  check_rejected(table, blue, move("a", "0508 0509 0510"), v1::REJECTION_CODE_NOT_ENOUGH_MOVEMENT,
                 R"(the path costs 3, and "a" has 2 left)");
  table.play(blue, move("a", "0508 0509"));
  CHECK(table.unit("a").movement_left() == 0);
}

TEST_CASE("a road is cheap from one road hex to the next, and marks the unit for its turn") {
  Table table(Sketch()
                  .terrain("road", "0506 0507")
                  .terrain("forest", "0506 0507")
                  .blue("a", "0505")
                  .blue("b", "0506")
                  .blue("c", "0506"));
  table.play(blue, move("a", "0506"));
  table.play(blue, move("b", "0507"));
  table.play(blue, move("c", "0507", true));
  CHECK(table.unit("a").movement_left() == 3);
  CHECK(table.unit("b").movement_left() == 5.5);
  CHECK(table.unit("c").movement_left() == 3);
  CHECK(table.markers("a") == Lines{"moved"});
  CHECK(table.markers("c") == Lines{"moved"});
  table.play(blue, end_phase());
  CHECK(table.markers("b") == Lines{"road", "moved"});
  table.play(blue, end_phase());
  CHECK(table.markers("b").empty());
  CHECK(table.unit("b").movement_left() == 6);
}

TEST_CASE("an illegal move is rejected with its cause") {
  Table table(
      Sketch().blue("a", "0505").blue("b", "0101").red("seen", "0506").red("hidden", "1010"));
  const auto rejected = [&](const v1::Order& order, v1::RejectionCode code,
                            const std::string& text) {
    check_rejected(table, blue, order, code, text);
  };
  rejected(move("a", "0504 0909"), v1::REJECTION_CODE_NOT_ADJACENT, "0909 is not next to 0504");
  rejected(move("a", "0505"), v1::REJECTION_CODE_NOT_ADJACENT, "0505 is not next to 0505");
  rejected(move("b", "0100"), v1::REJECTION_CODE_NO_SUCH_PLACE,
           "there is no hex 0100: the map starts at 0101");
  rejected(move("a", "504"), v1::REJECTION_CODE_NO_SUCH_PLACE,
           R"("504" is not a hex; a hex is its column and then its row, as in 0101)");
  rejected(move("a", "0506"), v1::REJECTION_CODE_OCCUPIED, "the enemy holds 0506");
  rejected(move("a b", "0504"), v1::REJECTION_CODE_NOT_TOGETHER,
           R"("a" is at 0505, but "b" is at 0101)");
  rejected(move("a a", "0504"), v1::REJECTION_CODE_MALFORMED, R"(the order names "a" twice)");
  rejected(move("", "0504"), v1::REJECTION_CODE_MALFORMED, "the order names no units");
  rejected(move("a", ""), v1::REJECTION_CODE_MALFORMED, "a path has 1 to 1000 steps, not 0");
  rejected(move("hidden", "1011"), v1::REJECTION_CODE_NO_SUCH_UNIT, R"(you have no unit "hidden")");
  rejected(move("nobody", "1011"), v1::REJECTION_CODE_NO_SUCH_UNIT, R"(you have no unit "nobody")");
  rejected({}, v1::REJECTION_CODE_MALFORMED, "the order is of no kind that this server knows");
}

TEST_CASE("an order must come from the right seat at the right time") {
  Table table(Sketch().setting("turns = 1").blue("a", "0505").red("r", "1010"));
  check_rejected(table, red, move("r", "1011"), v1::REJECTION_CODE_NOT_YOUR_TURN,
                 R"(it is the turn of "blue")");
  check_rejected(table, red, end_phase(), v1::REJECTION_CODE_NOT_YOUR_TURN,
                 R"(it is the turn of "blue")");
  check_rejected(table, blue, destroy("r"), v1::REJECTION_CODE_WRONG_SEAT,
                 "only the referee may give this order");
  check_rejected(table, referee, move("a", "0506"), v1::REJECTION_CODE_WRONG_SEAT,
                 "only a player may give this order");
  v1::Order careful = end_phase();
  careful.set_assumed_sequence(0);
  table.play(blue, careful);
  check_rejected(table, blue, careful, v1::REJECTION_CODE_STALE,
                 "the order assumes sequence 0, but you are at 1");
  check_rejected(table, blue, move("a", "0506"), v1::REJECTION_CODE_WRONG_PHASE,
                 R"(the combat phase does not allow "move")");
  table.end_turn();
  table.end_turn();
  check_rejected(table, red, end_phase(), v1::REJECTION_CODE_GAME_OVER, "the game is over");
}

TEST_CASE("an attack marks the whole stack, and binds it until it is resolved") {
  Table table(Sketch()
                  .terrain("woods", "0505 0506")
                  .blue("a", "0505", "strength = 9")
                  .blue("b", "0505")
                  .red("r", "0506", "strength = 9"));
  table.play(blue, attack("0505", "0506", true));
  CHECK(table.markers("b") == Lines{"prepared-assault"});
  CHECK(table.unit("b").target().hex() == "0506");
  CHECK(table.told(blue) == Lines{"found 1 at 0506 [R]"});
  CHECK(table.told(red) == Lines{"found 1 at 0505 [A B]"});
  check_rejected(table, blue, move("b", "0504"), v1::REJECTION_CODE_COMMITTED,
                 R"("b" is committed to an attack)");
  check_rejected(table, blue, attack("0505", "0504"), v1::REJECTION_CODE_COMMITTED,
                 R"("a" is committed to an attack)");
  table.end_turn();
  CHECK(table.contacts(blue).empty());
  CHECK(table.markers("a").empty());
  CHECK_FALSE(table.unit("a").has_target());
}

TEST_CASE("an attack needs a stack and a neighbouring hex, and a prepared one needs time") {
  Table table(Sketch().blue("a", "0505").blue("b", "0503").red("r", "1010"));
  table.play(blue, move("b", "0504"));
  check_rejected(table, blue, attack("1010", "1011"), v1::REJECTION_CODE_NO_SUCH_UNIT,
                 "you have no units at 1010");
  check_rejected(table, blue, attack("0505", "0507"), v1::REJECTION_CODE_NOT_ADJACENT,
                 "0507 is not next to 0505");
  check_rejected(table, blue, attack("0505", "0504"), v1::REJECTION_CODE_OCCUPIED,
                 "your own units hold 0504");
  check_rejected(table, blue, attack("0504", "0503", true), v1::REJECTION_CODE_ALREADY_MOVED,
                 R"("b" has moved this turn, so it can attack but not make a prepared assault)");
  table.play(blue, attack("0504", "0503"));
  CHECK(table.markers("b") == Lines{"attack", "moved"});
}

TEST_CASE("the top can be chosen at any time, but not a headquarters among others") {
  Table table(Sketch()
                  .blue("o", "0505")
                  .red("a", "0506", "markers = ['fieldwork']")
                  .red("b", "0506", "traits = ['armor']")
                  .red("c", "0506", "traits = ['hq']")
                  .red("d", "1010", "traits = ['hq']"));
  table.play(red, choose_top("b"));
  CHECK(table.told(blue) == Lines{"now 1 at 0506 top armor"});
  table.play(red, choose_top("a"));
  CHECK(table.told(blue) == Lines{"now 1 at 0506 top infantry"});
  check_rejected(table, red, choose_top("c"), v1::REJECTION_CODE_NOT_ALLOWED_ON_TOP,
                 R"("c" can be on top only in a stack of its own kind)");
  table.play(red, choose_top("d"));
  CHECK_FALSE(table.update(blue));
}

TEST_CASE("a fieldwork stays with its hex for as long as someone stays in it") {
  Table table(Sketch()
                  .blue("digger", "0505", "markers = ['fieldwork']")
                  .blue("guest", "0504")
                  .blue("passer", "0504"));
  table.play(blue, move("passer", "0505 0506"));
  table.play(blue, move("guest", "0505"));
  table.play(blue, move("digger", "0506"));
  CHECK(table.markers("passer") == Lines{"moved"});
  CHECK(table.markers("digger") == Lines{"moved"});
  CHECK(table.markers("guest") == Lines{"fieldwork", "moved"});
}

TEST_CASE("each side plays every phase, and a second movement phase brings new movement") {
  Table table(Sketch().setting("phases = ['movement', 'combat', 'movement']").blue("a", "0505"));
  table.play(blue, move("a", "0506"));
  Lines sequence;
  for (int count = 0; count < 6; ++count) {
    table.play(table.game().truth().moment().side, end_phase());
    const v1::Turn& turn = table.knows(red).turn();
    sequence.push_back(std::to_string(turn.number()) + " " + turn.side() + " " + turn.phase());
    CHECK(table.unit("a").movement_left() == (count == 0 ? 0 : 6));
  }
  CHECK(sequence == Lines{"1 blue combat", "1 blue movement", "1 red movement", "1 red combat",
                          "1 red movement", "2 blue movement"});
}

TEST_CASE("a rocket stays marked until its own side's next turn") {
  Table table(
      Sketch().blue("a", "0505", "traits = ['rocket']; markers = ['fired']").red("r", "0507"));
  table.end_turn();
  CHECK(table.contacts(red) == Lines{"1 at 0505 [A]"});
  table.end_turn();
  CHECK(table.contacts(red).empty());
}

TEST_CASE("the objectives held at the end decide the game, and the dice secret is then shown") {
  Table table(Sketch()
                  .setting("turns = 1")
                  .setting("seed = 7")
                  .blue("a", "0505")
                  .red("r", "1010")
                  .tables("[[objective]]\nat = '0506'\npoints = 3\n[[objective]]\nat = "
                          "'1010'\npoints = 2\n[[objective]]\nat = '0101'"));
  Table idle = table;
  table.play(blue, move("a", "0506"));
  for (Table* each : {&table, &table, &idle, &idle}) each->end_turn();
  const v1::Result& result = *table.knows(red).result();
  CHECK(result.winners(0) == "blue");
  CHECK(result.scores(0).points() == 3);
  CHECK(result.scores(1).points() == 2);
  CHECK(idle.knows(blue).result()->winners(0) == "red");
  const v1::Dice dice = table.game().snapshot(red).briefing().dice();
  CHECK(dice.seeded());
  CHECK(result.dice_secret() == secret_from_seed(7));
  CHECK(dice.commitment() == commitment_to(result.dice_secret()));
}

TEST_CASE("a unit that opens the game as moved starts its side's next turn afresh") {
  Table table(Sketch().red("r", "0505", "markers = ['moved']"));
  table.end_turn();
  table.play(red, attack("0505", "0506", true));
  CHECK(table.markers("r") == Lines{"prepared-assault"});
}

TEST_CASE("equal points are a draw") {
  Table table(Sketch().setting("turns = 1"));
  table.end_turn();
  table.end_turn();
  CHECK(table.knows(blue).result()->winners().empty());
  CHECK_FALSE(table.game().snapshot(blue).briefing().dice().seeded());
}

}  // namespace
}  // namespace vedette::test
