// A game goes from one node to another.

#include <csignal>

#include "tests/server/cluster/nodes.hpp"

namespace vedette::test {
namespace {

TEST_CASE_FIXTURE(Nodes, "a node that is asked for a game takes it, and the old one lets go") {
  Connection before(first.address(), game, blue);
  const v1::Order step = with_id("step", move("a", "0102"));
  const v1::Update answer = before.play(step);

  Connection after(second.address(), game, blue);
  check_is_sent_away(before, "moved to another server");
  CHECK(after.knowledge().sequence() == answer.sequence());
  after.send(step);
  CHECK(after.socket().receive() == before.frames().at(1));
  after.play(end_phase());
  CHECK(entries() == 2);
  CHECK(Connection(first.address(), game, red).play(end_phase()).sequence() > 0);
  CHECK(contains(bot::fetch(first.address(), {"GET", "/metrics", admin_token, ""}).body,
                 "\nvedette_games_moved_total 1\n"));
}

TEST_CASE_FIXTURE(Nodes, "a stranger cannot make a game move") {
  Connection player(first.address(), game, blue);
  Connection stranger(second.address(), game.game_id(), Encoding::binary);
  stranger.hello("guess");
  CHECK(stranger.receive().error().code() == v1::ERROR_CODE_UNAUTHORIZED);
  CHECK(player.ask(end_phase()).has_update());
}

TEST_CASE_FIXTURE(Nodes, "a node that was paused while its game was taken tells nothing of it") {
  Connection stale(first.address(), game, blue);
  stale.play(with_id("5", move("a", "0102")));
  first.signal(SIGSTOP);
  Connection(second.address(), game, blue).play(with_id("3", move("a", "0103")));
  SUBCASE("an order") {
    stale.send(with_id("6", move("a", "0202")));
  }
  SUBCASE("an order that was given elsewhere") {
    stale.send(with_id("3", move("a", "0103")));
  }
  SUBCASE("a query") {
    stale.say("query { view {} }");
  }
  first.signal(SIGCONT);
  check_is_sent_away(stale, "moved to another server");
  CHECK(entries() == 2);
}

TEST_CASE_FIXTURE(Nodes, "a node that has not yet heard of a takeover tells nothing either") {
  Connection stale(first.address(), game, blue);
  const v1::Order step = with_id("5", move("a", "0102"));
  stale.play(step);
  // Bump the epoch as another node's claim would, but with no notification.
  run_sql(database, "UPDATE heads SET epoch = epoch + 1");
  SUBCASE("an order") {
    stale.send(with_id("6", end_phase()));
  }
  SUBCASE("an order again") {
    stale.send(step);
  }
  SUBCASE("a query") {
    stale.say("query { view {} }");
  }
  SUBCASE("another's hello, which gets the game back") {
    CHECK(Connection(first.address(), game, red).knowledge().turn().number() == 1);
  }
  SUBCASE("a lost connection to the database, on which the notice might have come") {
    run_sql(database,
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()");
  }
  check_is_sent_away(stale, "moved to another server");
  CHECK(entries() == 1);
}

TEST_CASE_FIXTURE(Nodes, "a dead node's clock, bot and webhook go on, with nobody connected") {
  game = create_game(first.address(), small_war().setting("clock_seconds = 3").toml(), "?bot=red");
  Connection(first.address(), game, blue)
      .play(order_of("set_webhook { url: 'http://" + box.authority() + "' }"));
  first.signal(SIGKILL);
  const v1::YourTurn call = box.take();
  CHECK(call.seat() == "blue");
  CHECK(call.turn() > 1);
  CHECK(number_from_sql(database, "SELECT count(*) FROM entries WHERE seat = 1") > 0);
}

TEST_CASE_FIXTURE(Nodes, "an alarm from before a game moved does not take it back") {
  game = create_game(first.address(), small_war().setting("clock_seconds = 1").toml());
  Connection player(second.address(), game, blue);
  while (player.knowledge().turn().number() < 3) REQUIRE(player.receive().has_update());
}

TEST_CASE_FIXTURE(Nodes, "a node that is told to stop gives up its lease") {
  first.signal(SIGTERM);
  CHECK(first.wait() == 0);
  CHECK(number_from_sql(database, "SELECT count(*) FROM nodes") == 1);
}

}  // namespace
}  // namespace vedette::test
