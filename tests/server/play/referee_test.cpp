#include "tests/support/connected_game.hpp"

namespace vedette::test {
namespace {

/// Blue sees "near", and not "hidden".
Sketch standoff() {
  return Sketch()
      .terrain("woods", "0504")
      .blue("a", "0505")
      .red("near", "0506", "strength = 4")
      .red("hidden", "0504");
}

TEST_CASE("the referee sees any seat's view, follows it without its powers, and explains a pair") {
  ConnectedGame club(standoff());
  CHECK(club.at(referee).query("seat: 'blue' view {}").SerializeAsString() ==
        club.at(blue).query("view {}").SerializeAsString());
  const auto shoulder = club.knock(club.token(referee), "view: 'red'");
  CHECK(shoulder->receive().snapshot().units_size() == 2);
  CHECK(shoulder->ask(choose_top("near")).rejection().message() == "this connection only watches");
  club.play(blue, move("a", "0405"));
  CHECK(shoulder->receive().update().SerializeAsString() ==
        club.news(red).at(0).SerializeAsString());
  CHECK(club.knock(club.token(blue), "view: 'red'")->receive().error().code() ==
        v1::ERROR_CODE_FORBIDDEN);

  const auto observes = [&](const std::string& pair) {
    return club.at(referee).query("explain { " + pair + " }").explanation().observed();
  };
  CHECK(observes("observer: 'a' target: 'near'"));
  CHECK_FALSE(observes("observer: 'a' target: 'hidden'"));
}

TEST_CASE("the referee adds, edits, moves and removes units, and sides learn what they can see") {
  ConnectedGame club(standoff());
  club.play(referee,
            "add_unit { unit { id: 'new' side: 'red' traits: 'artillery' at { hex: '1010' } } }");
  CHECK(club.news(blue).empty());
  CHECK(club.unit("new").type() == "artillery");
  CHECK(club.unit("new").barrage_range() == 8);
  CHECK(club.unit("new").movement_left() == 6);
  club.play(referee, "edit_unit { id: 'new' at { hex: '0605' } name: 'M' strength: 7 }");
  CHECK(club.told(blue) == Lines{"found 2 at 0605 [M]"});
  club.reopen();
  CHECK(club.unit("new").strength() == 7);
  club.play(referee, "remove { units: 'new' }");
  CHECK(club.told(blue) == Lines{"lost 2 leaving"});
  CHECK(club.knows(red).losses_of("red") == 0);

  CHECK(club.refusal(referee, "edit_unit { id: 'a' at { hex: '0504' } }") == R"("red" holds 0504)");
  CHECK(club.refusal(referee, "edit_unit { id: 'a' movement: nan }") ==
        "movement is nan; it must be from 0 to 1000000");
  CHECK(club.refusal(referee, "edit_unit { id: 'a' traits { names: 'x' } }")
            .starts_with(R"(there is no trait "x"; use one of hq)"));
  CHECK(club.refusal(referee, "add_unit { unit { id: 'a' side: 'red' at { hex: '0101' } } }") ==
        R"(the id "a" is in use)");
}

TEST_CASE("no player has any of the referee's powers") {
  ConnectedGame club(standoff());
  const auto* kinds = v1::Order::descriptor()->FindOneofByName("kind");
  int tried = 0;
  for (int index = 0; index < kinds->field_count(); ++index) {
    if (!kinds->field(index)->message_type()->file()->name().ends_with("referee.proto")) continue;
    CHECK(club.refusal(blue, kinds->field(index)->name() + " {}") ==
          "only the referee may give this order");
    ++tried;
  }
  CHECK(tried == 13);
}

TEST_CASE("the referee sets the conditions, and sight follows at once") {
  ConnectedGame club(Sketch().terrain("vantage", "0505").blue("a", "0505").red("r", "0508"));
  club.play(referee, "set_conditions { conditions { name: 'light' value: 'night' } }");
  CHECK(club.told(blue) == Lines{"lost 1"});
  club.reopen();
  club.finish_phase(4);
  CHECK(club.knows(red).turn().conditions(1).value() == "night");
  CHECK(club.refusal(referee, "set_conditions { conditions { name: 'light' value: 'dusk' } }") ==
        R"(there is no light "dusk"; use one of day, night)");
}

TEST_CASE("the referee reveals or hides a unit for one side, whose owner is not told") {
  ConnectedGame club(standoff());
  club.play(referee, "rule_on_sight { unit: 'hidden' side: 'blue' ruling: SIGHT_RULING_REVEAL }");
  CHECK(club.news(red).empty());
  club.play(referee, "rule_on_sight { unit: 'near' side: 'blue' ruling: SIGHT_RULING_HIDE }");
  club.reopen();
  club.finish_phase();
  CHECK(club.contacts(blue) == Lines{"2 at 0504 [HIDDEN]"});
  club.play(referee, "rule_on_sight { unit: 'near' side: 'blue' }");
  CHECK(club.contacts(blue) == Lines{"2 at 0504 [HIDDEN]", "3 at 0506 [NEAR]"});
}

TEST_CASE("a written report goes to its side alone") {
  ConnectedGame club(standoff());
  club.play(referee, "report { side: 'blue' text: 'Engines to the east.' at { hex: '1205' } }");
  CHECK(club.log(blue) == Lines{"report: Engines to the east."});
  CHECK(club.news(red).empty());
}

TEST_CASE("a pause stops play, but not talk") {
  ConnectedGame club(standoff());
  club.play(referee, "pause { paused: true }");
  club.reopen();
  CHECK(club.refusal(blue, move("a", "0405")) == "the game is paused");
  club.play(blue, "chat { text: 'Tea?' }");
  club.play(referee, "pause {}");
  club.play(blue, move("a", "0405"));
}

TEST_CASE("a rewind takes the board back, keeps what it undid, and can itself be undone") {
  ConnectedGame club(Sketch().blue("a", "0503").red("r", "0506"));
  club.play(blue, move("a", "0504"));
  const std::uint64_t unseen = club.knows(referee).sequence();
  club.play(referee, rewind_to(0));
  CHECK(club.hex("a") == "0503");
  CHECK(club.news(red).empty());

  club.play(blue, move("a", "0504 0505"));
  const std::uint64_t met = club.knows(referee).sequence();
  club.play(referee, rewind_to(unseen));
  club.reopen();
  CHECK(club.hex("a") == "0504");
  CHECK(club.contacts(red).empty());
  club.play(blue, move("a", "0505"));
  CHECK(club.contacts(red) == Lines{"2 at 0505 [A]"});

  club.play(referee, rewind_to(met));
  CHECK(club.contacts(red) == Lines{"1 at 0505 [A]"});
  CHECK(club.at(red).query("replay {}").transcript().updates_size() == 4);
  CHECK(club.refusal(referee, rewind_to(99)) == "there is no sequence 99; you are at 6");
}

TEST_CASE("a replaced link stops working at once, and so does the spectators' link that it made") {
  ConnectedGame club(standoff());
  const auto spectator = club.knock(club.play(blue, "invite_spectators {}").link().token());
  REQUIRE(spectator->receive().has_snapshot());
  const v1::Order replace = order_of("id: 'x' replace_link { seat: 'blue' }");
  const std::string token = club.at(referee).play(replace).link().token();
  CHECK(club.at(blue).receive().error().code() == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(spectator->receive().error().code() == v1::ERROR_CODE_UNAUTHORIZED);

  club.restart();
  CHECK(club.knock(club.token(blue))->receive().error().code() == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(club.knock(token)->receive().snapshot().briefing().seat().name() == "blue");
  CHECK(club.join(referee).play(replace).link().token() == token);
  CHECK_FALSE(contains(read_file(club.database().string() + "-wal"), token));
}

TEST_CASE("in review mode, results wait for the referee to correct and release them") {
  ConnectedGame club(
      Sketch().setting("review = true").blue("a", "0503").blue("b", "0101").red("r", "0506"));
  CHECK(club.refusal(referee, "release {}") == "no phase waits to be released");
  club.play(blue, move("a", "0504 0505"));
  club.play(blue, with_id("b", move("b", "0102")));
  club.play(blue, end_phase());
  CHECK(club.news(red).empty());
  const auto draft_for_red = [&] {
    Lines lines;
    const v1::Transcript draft = club.at(referee).query("seat: 'red' draft {}").transcript();
    for (const v1::Update& update : draft.updates()) {
      std::ranges::copy(sightings_in(update), std::back_inserter(lines));
    }
    return lines;
  };
  CHECK(draft_for_red() == Lines{"found 1 at 0505 [A]"});

  club.play(referee, "edit_unit { id: 'a' at { hex: '0605' } }");
  CHECK(club.news(blue).empty());
  CHECK(club.refusal(referee, "edit_unit { id: 'r' at { hex: '0605' } }") ==
        R"("blue" holds 0605)");
  club.play(referee, "withdraw { seat: 'blue' order_id: 'b' }");
  club.reopen();
  CHECK(draft_for_red() == Lines{"found 1 at 0605 [A]"});
  club.play(referee, "release {}");
  CHECK(club.told(red) == Lines{"found 1 at 0605 [A]"});
  CHECK(club.hex("b") == "0101");
  CHECK(club.knows(blue).turn().phase() == "combat");
}

TEST_CASE("in review mode, a corrected strength stands in place of the combat's losses") {
  ConnectedGame club(standoff().setting("review = true").setting("phases = ['combat']"));
  club.play(referee, enter_die("a", 6));
  club.play(red, standing("near", "fire: FIRE_DISCIPLINE_HOLD"));
  club.play(blue, fire("a", "0506"));
  club.play(blue, end_phase());
  club.play(referee, "edit_unit { id: 'near' strength: 2 }");
  club.play(referee, "release {}");
  CHECK(club.unit("near").strength() == 2);
}

TEST_CASE("a correction holds for as long as the phase waits for results, and no longer") {
  ConnectedGame club(standoff()
                         .setting("review = true")
                         .setting("combat = 'referee'")
                         .setting("phases = ['combat']"));
  club.play(red, standing("near", "fire: FIRE_DISCIPLINE_HOLD"));
  club.play(blue, fire("a", "0506"));
  club.play(blue, end_phase());
  club.play(referee, "edit_unit { id: 'near' at { hex: '0506' } }");
  club.play(referee, "release {}");
  club.reopen();
  club.play(referee, "adjudicate { engagement: 1 outcome { retreat: 1 } }");
  CHECK(club.hex("near") == "0506");
  CHECK(club.knows(referee).desk().pinned_places().empty());
}

TEST_CASE(
    "a draft of the last phase keeps the dice secret, and a release can insist on its draft") {
  ConnectedGame club(standoff()
                         .setting("review = true")
                         .setting("turns = 1")
                         .setting("play = 'at-once'")
                         .setting("phases = ['combat']"));
  club.finish_phase();
  const v1::Transcript draft = club.at(referee).query("draft {}").transcript();
  CHECK(contains(draft.ShortDebugString(), "game_ended"));
  CHECK_FALSE(contains(draft.ShortDebugString(), "dice_secret"));
  club.play(red, standing("near", "fire: FIRE_DISCIPLINE_HOLD"));
  CHECK(club.refusal(referee,
                     "release {} assumed_sequence: " + std::to_string(draft.opening().sequence()))
            .starts_with("the order assumes sequence"));
}

TEST_CASE("the referee's result for a barrage reaches unseen units only if it says so") {
  ConnectedGame club(Sketch()
                         .setting("combat = 'referee'")
                         .setting("phases = ['combat']")
                         .blue("eye", "0505")
                         .blue("guns", "0501", "traits = ['artillery']")
                         .blue("more", "0501", "traits = ['artillery']")
                         .red("seen", "0506", "strength = 9")
                         .red("unseen", "0506", "strength = 9"));
  club.play(referee, "rule_on_sight { unit: 'unseen' side: 'blue' ruling: SIGHT_RULING_HIDE }");
  club.play(blue, barrage("guns", "0506"));
  club.play(blue, barrage("more", "0506"));
  club.play(referee, "adjudicate { engagement: 1 outcome { defender_loss: 1 } }");
  club.play(referee, "adjudicate { engagement: 2 outcome {} unseen_outcome { defender_loss: 3 } }");
  CHECK(club.unit("seen").strength() == 8);
  CHECK(club.unit("unseen").strength() == 6);
}

TEST_CASE("a unit that the referee moves leaves its fieldwork behind") {
  ConnectedGame club(Sketch().blue("a", "0505", "markers = ['fieldwork']"));
  club.play(referee, "edit_unit { id: 'a' at { hex: '0505' } }");
  CHECK(club.markers("a") == Lines{"fieldwork"});
  club.play(referee, "edit_unit { id: 'a' at { hex: '0101' } }");
  CHECK(club.markers("a").empty());
}

}  // namespace
}  // namespace vedette::test
