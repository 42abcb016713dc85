// The secrecy promise, tested over real sockets: blue is told all that it should be, and no more.

#include <regex>

#include "tests/support/person.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/webhook_receiver.hpp"

namespace vedette::test {
namespace {

/// Red units that blue meets in every world. Their ids differ between worlds, and so does their
/// order in the file.
struct World {
  Sketch sketch;
  std::string marcher;
  std::string sentry;
  /// Hidden orders that are given before and after the marcher's move.
  std::vector<v1::Order> before;
  std::vector<v1::Order> after;
  std::vector<v1::Order> by_referee;
};

constexpr std::array events_of_free_play{"hazardPlaced", "hazardRemoved", "edited", "editUndone",
                                         "pathTaken"};

constexpr std::array events_of_campaigns{"marchChanged", "waitingChanged", "letterFiled",
                                         "enclosureRead", "staffChanged"};

Sketch common_ground() {
  return Sketch()
      .setting("seed = 7")
      .setting("turns = 2")
      .setting("conditions.weather = 'overcast'")
      .terrain("vantage", "0303")
      .terrain("woods", "0304 0402 0707 0708 0808")
      .terrain("village", "0503")
      .terrain("road", "1001 1002")
      .blue("eye", "0303")
      .blue("scout", "0705", "traits = ['recon']")
      .blue("line", "0109")
      .blue("tank", "0109")
      .blue("guns", "0101", "traits = ['artillery']; strength = 10")
      .red("battery", "0909", "traits = ['artillery']; strength = 3");
}

World quiet_world() {
  // The final score gives each side's losses, so red's must come to the same in both worlds.
  World world{common_ground(), "m", "s", {}, {}, {destroy("spare")}};
  world.sketch.red("m", "0603", "name = 'Marcher'")
      .red("s", "0707", "name = 'Sentry'")
      .red("spare", "1205", "strength = 3")
      .red("dug", "0110", "name = 'Dug'; traits = ['armor']; markers = ['fieldwork']")
      .red("doomed", "0302", "name = 'Doomed'");
  return world;
}

World busy_world() {
  World world{common_ground(), "x9", "x2", {}, {}, {}};
  world.sketch.red("lurker", "0304", "strength = 9")
      .red("billet", "0503", "traits = ['hq']")
      .red("far", "1001")
      .red("victim", "1212")
      .red("doomed", "0302", "name = 'Doomed'")
      .red("under", "0110", "strength = 9")
      .red("x2", "0707", "name = 'Sentry'")
      .red("dug", "0110",
           "name = 'Other'; strength = 5; traits = ['armor']; markers = ['fieldwork']; top = true")
      .red("x9", "0603", "name = 'Marcher'; movement = 20")
      .tables("[[conditions.change]]\nturn = 3\nlight = 'night'");
  world.before = {move("far", "1002"), choose_top("billet"), move("x9", "0704 0603"),
                  move("under", "0111"), move("nobody", "0101")};
  world.after = {attack("1002", "1003"), end_movement("lurker"), move("under", "0110")};
  world.by_referee = {destroy("victim")};
  return world;
}

Lines blue_transcript(const World& world, Encoding encoding) {
  const ServedGame served(world.sketch);
  Connection us = served.join(blue, encoding);
  Connection them = served.join(red);
  Connection umpire = served.join(referee);
  const auto end_turn = [](Connection& player) {
    player.play(end_phase());
    player.play(end_phase());
  };

  for (const char* id : {"lurker", "m", "x9", "nobody"}) us.ask(move(id, "0305"));
  us.ask(attack("0304", "0305"));
  us.ask(move("eye", "0304 0909"));
  us.play(move("scout", "0706 0707"));
  us.play(choose_top("tank"));
  us.play(attack("0109", "0108", true));
  us.play(end_movement("eye"));
  us.play(end_phase());
  umpire.play(enter_die("guns", 6));
  us.play(barrage("guns", "0304"));
  us.play(end_phase());

  for (const v1::Order& order : world.before) them.ask(order);
  them.play(move(world.marcher, "0503 0403 0404"));
  them.play(move(world.sentry, "0708"));
  for (const v1::Order& order : world.after) them.play(order);
  for (const v1::Order& order : world.by_referee) umpire.play(order);
  umpire.play(destroy("doomed tank"));
  umpire.play(order_of("edit_unit { id: 'line' strength: 3 }"));
  umpire.play(enter_die("battery", 6));
  them.play(end_phase());
  them.play(barrage("battery", "0109"));
  them.play(order_of("open_table { consent: true }"));
  them.play(end_phase());
  const std::uint64_t before_the_slip = umpire.play(order_of("pause { paused: true }")).sequence();
  umpire.play(order_of("remove { units: 'scout' }"));
  umpire.play(rewind_to(before_the_slip));
  umpire.play(order_of("pause {}"));
  us.play(move("scout", "0707"));
  end_turn(us);
  end_turn(them);
  us.ask(end_phase());

  Lines frames = us.frames();
  frames.push_back(served.join(blue, encoding).frames().front());
  return frames;
}

TEST_CASE("two games that differ only in what blue cannot see give blue the same bytes") {
  CHECK(blue_transcript(quiet_world(), Encoding::binary) ==
        blue_transcript(busy_world(), Encoding::binary));
  const Lines frames = blue_transcript(quiet_world(), Encoding::json);
  CHECK(frames == blue_transcript(busy_world(), Encoding::json));

  std::string all;
  for (const std::string& frame : frames) all += frame;
  for (int index = 0; index < v1::Event::descriptor()->field_count(); ++index) {
    const std::string& kind = v1::Event::descriptor()->field(index)->json_name();
    // These events need other seats, other modes of play or other rule sets.
    const bool is_for_others =
        contains(
            "deskChanged notesChanged engagementSettled orderSealed orderUnsealed "
            "cloudsChanged looksChanged courierChanged courierRode courierGone",
            kind) ||
        std::ranges::count(events_of_free_play, kind) +
                std::ranges::count(events_of_campaigns, kind) >
            0;
    CHECK_MESSAGE(contains(all, '"' + kind + '"') != is_for_others, kind);
  }
}

TEST_CASE("the same holds in free play, whatever red does by hand out of sight") {
  const auto frames_in = [](const std::string& hidden_id, const Lines& reds_orders) {
    const ServedGame served(Sketch()
                                .rules("plain")
                                .setting("free_play = true\nseed = 7")
                                .blue("a", "0101")
                                .red(hidden_id, "1212"));
    Connection us = served.join(blue, Encoding::json);
    Connection them = served.join(red);
    for (const std::string& order : reds_orders) them.play(order_of(order));
    for (const char* order :
         {"add_unit { unit { id: 'x' at { hex: '0102' } } }", "edit_unit { id: 'x' name: 'X' }",
          "undo {}", "move { units: 'x' path { hex: '0103' } }",
          "place_hazard { hazard { name: 'mines' at { hex: '0104' } } }",
          "remove_hazard { hazard { side: 'blue' name: 'mines' at { hex: '0104' } } }",
          "declare_fire { target { hex: '0909' } }"})
      us.play(order_of(order));
    us.ask(order_of("remove { units: 'y' }"));
    return us.frames();
  };
  const Lines frames = frames_in("r", {});
  CHECK(frames == frames_in("x", {"split { unit: 'x' new_id: 'y' strength: 1 }",
                                  "move { units: 'y' path { hex: '1211' } }",
                                  "place_hazard { hazard { name: 'wire' at { hex: '0104' } } }",
                                  "roll { secret: true }"}));
  std::string all;
  for (const std::string& frame : frames) all += frame;
  for (const std::string kind : events_of_free_play)
    CHECK_MESSAGE(contains(all, '"' + kind + '"'), kind);
}

TEST_CASE("with couriers, the same holds of a colleague, and of what becomes of a letter") {
  const auto frames_in = [](const std::string& neys_place, bool is_captured,
                            const Lines& neys_orders) {
    const ServedGame served(
        Sketch()
            .rules("plain")
            .size(12, 40)
            .setting(
                "seed = 7\nplay = 'at-once'\nphases = ['movement']\noptions.stacking_limit = 1")
            .tables("[couriers]\nspeed = 40\ncapture_chance = 6")
            .tables("[[commander]]\nid = 'ney'\nside = 'blue'\nformations = ['wing']")
            .tables("[[commander]]\nid = 'soult'\nside = 'blue'\nformations = ['rear']")
            .blue("chief", "0501", "movement = 2")
            .blue("rear", "1201", "formation = 'rear'")
            .blue("wing", neys_place, "formation = 'wing'")
            .red("picket", is_captured ? "0615" : "1015"));
    Connection us = served.join(blue, Encoding::json);
    Connection ney = served.join(referee + 1);
    Connection soult = served.join(referee + 2);
    Connection them = served.join(red);
    us.play(order_of("letter { to: 'ney' text: 'Come' enclose_map: true }"));
    us.play(order_of("march { units: 'chief' path { hex: '0507' } }"));
    us.ask(move("wing", "0101"));
    us.play(order_of("wait {}"));
    for (const std::string& order : neys_orders) ney.play(order_of(order));
    soult.play(order_of("letter { to: 'blue' enclose_map: true }"));
    for (Connection* each : {&ney, &soult, &them}) each->play(order_of("wait {}"));
    for (int turn = 2; turn <= 3; ++turn) {
      us.play(order_of("wait { stop: true }"));
      us.play(end_phase());
      for (Connection* each : {&ney, &soult, &them}) each->play(order_of("wait {}"));
    }
    us.play(order_of("chat { text: 'Where is Ney?' }"));
    CHECK(us.knowledge().turn().number() == 4);
    CHECK(them.knowledge().post().letters().size() == (is_captured ? 1 : 0));
    return us.frames();
  };
  const Lines frames = frames_in("0520", false, {});
  CHECK(frames == frames_in("0530", true,
                            {"chat { side: 'blue' text: 'Hello' }", "roll {}",
                             "march { units: 'wing' path { hex: '0540' } }"}));
  std::string all;
  for (const std::string& frame : frames) all += frame;
  for (const std::string kind : events_of_campaigns)
    CHECK_MESSAGE(contains(all, '"' + kind + '"'), kind);
}

TEST_CASE("a game that moves between servers tells blue no more for it") {
  const auto frames_in = [](const World& world) {
    const std::string database = new_postgres_database();
    const ServerProcess first(database);
    const ServerProcess second(database);
    const v1::CreatedGame game = create_game(first.address(), world.sketch.toml());
    Connection us(first.address(), game, blue);
    us.play(move("scout", "0706 0707"));
    us.play(end_phase());
    us.play(end_phase());
    Connection them(second.address(), game, red);
    for (const v1::Order& order : world.before) them.ask(order);
    them.play(move(world.marcher, "0503 0403 0404"));
    us.await_close();

    Connection again(first.address(), game.game_id(), Encoding::binary);
    again.say("hello { token: '" + game.seats(blue).token() +
              "' resume_after: " + std::to_string(us.knowledge().sequence()) + " }");
    again.say("query { view {} }");
    Lines frames = us.frames();
    for (v1::ServerMessage last; !last.has_reply();) {
      REQUIRE(last.ParseFromString(frames.emplace_back(again.socket().receive().value())));
    }
    return frames;
  };
  CHECK(frames_in(quiet_world()) == frames_in(busy_world()));
}

TEST_CASE("blue's list of games and its notices are the same too") {
  const auto told_in = [](const World& world, const Lines& reds_talk) {
    WebhookReceiver box;
    const ServedGame served(world.sketch.toml(), {"--webhook-host", box.authority(), "--public-url",
                                                  "https://example.org", "--away-seconds", "0"});
    const std::string& id = served.game.game_id();
    const Person us(served.address(), "Blue");
    us.send_notices_to(box.url());
    Lines told{us.join(id, served.token(blue)).body};
    Person(served.address(), "Red").join(id, served.token(red));
    const auto look = [&] {
      told.push_back(us.get("/v1/me/games").body + us.get("/v1/games/" + id + "/seats").body);
    };
    us.visit(id, {"end_phase {}", "end_phase {}"});
    look();
    Connection them = served.join(red);
    for (const v1::Order& order : world.before) them.ask(order);
    for (const std::string& order : reds_talk) them.play(order_of(order));
    look();
    CHECK(told.back() == told[1]);
    for (const Lines& orders :
         {Lines{"chat { text: 'Ready?' }"}, {"end_phase {}", "end_phase {}"}, {"concede {}"}}) {
      for (const std::string& order : orders) them.play(order_of(order));
      told.push_back(box.take_post().request.body);
      look();
    }
    const std::regex particular(id + R"(|"sinceMs":"\d+")");
    for (std::string& each : told) each = std::regex_replace(each, particular, "");
    return told;
  };
  CHECK(told_in(quiet_world(), {}) ==
        told_in(busy_world(), {"chat { side: 'red' text: 'Hush' }", "roll { secret: true }",
                               "invite_spectators {}"}));
}

TEST_CASE("the comparison notices a difference that blue can see") {
  World careless = busy_world();
  careless.after.push_back(move("billet", "0403 0503"));
  CHECK(blue_transcript(quiet_world(), Encoding::binary) !=
        blue_transcript(careless, Encoding::binary));
}

TEST_CASE("blue follows one stack from unseen, to its top unit, to examined, to lost") {
  const ServedGame served(
      Sketch()
          .setting("phases = ['movement']")
          .terrain("village", "0504")
          .terrain("vantage", "0405")
          .terrain("woods", "0507")
          .blue("b", "0503")
          .red("r1", "0506", "name = 'Staff'; traits = ['hq']; markers = ['fieldwork']")
          .red("r2", "0506", "name = 'Tigers'; traits = ['armor']; strength = 7"));
  Connection us = served.join(blue, Encoding::json);
  Connection them = served.join(red);
  CHECK(us.knowledge().contacts().empty());

  CHECK(sightings_in(us.play(move("b", "0504"))) == Lines{"found 1 at 0506 top armor"});
  CHECK(contains(
      us.frames().back(),
      R"({"id":1,"at":{"hex":"0506"},"observed":true,"top":{"side":"red","type":"armor"}})"));
  for (const std::string& frame : us.frames()) CHECK_FALSE(contains(frame, "Tigers"));

  CHECK(sightings_in(us.play(move("b", "0404 0405"))) ==
        Lines{"lost 1", "found 2 at 0506 [Staff Tigers]", "cleared 1"});
  CHECK(us.knowledge().contacts().at(2).message().contents().units(1).strength() == 7);

  us.play(end_phase());
  them.play(move("r1 r2", "0507"));
  CHECK(sightings_in(us.receive().update()) == Lines{"lost 2 leaving"});
  const Knowledge rejoined = served.join(blue).knowledge();
  CHECK(rejoined.contacts().empty());
  CHECK(marks_in(rejoined) == Lines{"2 at 0506 [Staff Tigers] turn 1"});
  CHECK(rejoined.snapshot().SerializeAsString() == us.knowledge().snapshot().SerializeAsString());
  for (const std::string& frame : us.frames()) CHECK_FALSE(contains(frame, "r1"));
}

}  // namespace
}  // namespace vedette::test
