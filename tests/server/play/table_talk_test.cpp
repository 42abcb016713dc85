// Chat, open dice, clocks and webhooks.

#include "clients/cpp/socket/seat_link.hpp"
#include "rules/umpire/state/dice.hpp"
#include "tests/support/connected_game.hpp"
#include "tests/support/webhook_receiver.hpp"

namespace vedette::test {
namespace {

Sketch quiet_table() {
  return Sketch().setting("phases = ['movement']").blue("a", "0101").red("r", "1010");
}

TEST_CASE("side chat stays on its side, table chat reaches everyone, and both stay text") {
  ConnectedGame club(quiet_table());
  club.play(red, "chat { side: 'red' text: 'Wait for dark.' }");
  CHECK(club.news(blue).empty());
  club.play(blue, R"(chat { text: "<b>'); DROP TABLE games;\n" })");
  club.reopen();
  CHECK(club.log(blue) == Lines{"blue: <b>'); DROP TABLE games;\n"});
  CHECK(club.log(red).size() == 2);
  CHECK(club.log(referee) == club.log(red));
  CHECK(club.refusal(blue, "chat { side: 'red' text: 'Hi' }") ==
        R"(you can talk to "blue", its allies, or the table)");
  CHECK(club.refusal(blue, "chat {}") == "a line of chat has 1 to 4000 bytes, not 0");
}

TEST_CASE("allies can talk to each other, unheard by the rest") {
  constexpr SeatIndex green = 2;
  constexpr SeatIndex gold = 3;
  ConnectedGame club(quiet_table()
                         .tables("[[side]]\nid = 'green'\nalliance = 'pact'")
                         .tables("[[side]]\nid = 'gold'\nalliance = 'pact'"));
  club.play(green, "chat { side: 'gold' text: 'At dawn.' }");
  CHECK(club.log(gold) == Lines{"green: At dawn."});
  CHECK(club.log(green) == club.log(gold));
  CHECK(club.news(blue).empty());
}

TEST_CASE("everyone sees an open roll, and can check it once the secret is out") {
  ConnectedGame club(quiet_table());
  club.play(red, "id: 'r1' roll { count: 20 sides: 10 }");
  club.play(referee, "roll { faces: [3, 4] }");
  CHECK(club.log(blue) == club.log(red));
  CHECK(club.log(blue).back() == "referee rolls 3 4 by hand");
  CHECK(club.refusal(red, "roll { faces: 6 }") == "only the referee may enter real dice");
  CHECK(club.refusal(red, "roll { count: 101 }") == "a roll has at most 100 dice");

  club.play(blue, "concede {}");
  const std::string secret = club.knows(red).result()->dice_secret();
  CHECK(commitment_to(secret) ==
        club.at(red).query("view {}").view().briefing().dice().commitment());
  CHECK(std::ranges::equal(club.knows(red).log().front().rolled().faces(),
                           roll_dice(secret, "open\nred\nr1", 20, 10)));
}

TEST_CASE("a clock ends the phase by itself, and stands still during a pause") {
  const ServedGame served(quiet_table().setting("clock_seconds = 1").setting("turns = 100"));
  Connection umpire = served.join(referee);
  const v1::Turn first = umpire.knowledge().turn();
  umpire.receive();
  CHECK(umpire.knowledge().turn().side() != first.side());
  CHECK(umpire.knowledge().turn().deadline_ms() >= first.deadline_ms() + 1000);

  umpire.play(order_of("pause { paused: true }"));
  const v1::Turn paused = umpire.knowledge().turn();
  CHECK(paused.deadline_ms() == 0);
  CHECK(paused.time_left_ms() <= 1000);
  umpire.play(order_of("pause {}"));
  umpire.receive();
  CHECK(umpire.knowledge().turn().side() != paused.side());
}

TEST_CASE("with no referee, the clock waits for the last invitation to be claimed") {
  ConnectedGame club(quiet_table());
  club.game = create_game(club.address(), quiet_table().setting("clock_seconds = 600").toml(),
                          "?referee=none");
  const auto first = club.knock(club.game.seats(blue).invitation());
  REQUIRE(first->receive().has_claimed());
  CHECK(first->receive().snapshot().turn().time_left_ms() == 600'000);
  CHECK(first->ask(end_phase()).rejection().code() == v1::REJECTION_CODE_PAUSED);
  REQUIRE(club.knock(club.game.seats(red).invitation())->receive().has_claimed());
  CHECK(first->receive().update().events(0).turn_changed().deadline_ms() > 0);
  first->play(end_phase());
  CHECK(run_program({"verify", club.game.game_id(), "--db", club.database()}).status == 0);
}

TEST_CASE("a webhook is called when the game begins to wait for its seat, and when it ends") {
  WebhookReceiver box;
  ConnectedGame club(quiet_table(), {"--webhook-host", box.authority()});
  const std::string url = "http://" + box.authority() + "/hook-secret";
  club.play(red, "set_webhook { url: '" + url + "' }");
  club.reopen();
  club.play(blue, move("a", "0102"));
  club.play(blue, end_phase());
  const v1::YourTurn call = box.take();
  CHECK(call.game_id() == club.game.game_id());
  CHECK(call.seat() == "red");
  club.play(red, "concede {}");
  CHECK(box.take().game_over());
  const std::string record = "/v1/games/" + club.game.game_id() + "/record";
  const bot::HttpResponse copy = bot::fetch(club.address(), {"GET", record, club.token(blue), ""});
  CHECK(copy.status == 200);
  CHECK_FALSE(contains(copy.body, "hook-secret"));
}

TEST_CASE("a webhook must be on a host that the operator lists") {
  const WebhookReceiver listed;
  const WebhookReceiver other;
  ConnectedGame club(quiet_table(), {"--webhook-host", listed.authority()});
  for (const std::string& url :
       {"http://" + other.authority(), "http://" + listed.authority() + "@" + other.authority(),
        "ftp://" + listed.authority(), listed.authority()}) {
    CAPTURE(url);
    CHECK(contains(club.refusal(red, "set_webhook { url: '" + url + "' }"), "--webhook-host"));
  }
  ConnectedGame closed(quiet_table());
  CHECK(contains(closed.refusal(red, "set_webhook { url: 'http://" + listed.authority() + "' }"),
                 "--webhook-host"));
}

TEST_CASE("a clock outlasts a restart, and runs with nobody connected") {
  WebhookReceiver box;
  ServedGame served(quiet_table().setting("clock_seconds = 1").setting("turns = 100").toml(),
                    {"--webhook-host", box.authority()});
  served.join(red).play(order_of("set_webhook { url: 'http://" + box.authority() + "' }"));
  served.restart();
  CHECK(box.take().seat() == "red");
}

}  // namespace
}  // namespace vedette::test
