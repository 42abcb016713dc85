// The database goes away, or leaves a commit unanswered.

#include "storage/postgres/connection.hpp"
#include "tests/server/cluster/nodes.hpp"

namespace vedette::test {
namespace {

unsigned readiness_of(const ServerProcess& node) {
  return bot::fetch(node.address(), {"GET", "/readyz", "", ""}).status;
}

/// Makes the next commit of an entry run the SQL `deed` just before it completes.
void spoil_next_commit(const std::string& database, const std::string& deed) {
  run_sql(database,
          "CREATE SEQUENCE commits; CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS $$ "
          "BEGIN IF nextval('commits') = 1 THEN PERFORM " +
              deed +
              "; END IF; RETURN NULL; END $$; "
              "CREATE CONSTRAINT TRIGGER spoil AFTER INSERT ON entries INITIALLY DEFERRED "
              "FOR EACH ROW EXECUTE FUNCTION spoil()");
}

TEST_CASE_FIXTURE(Nodes, "an outage refuses orders plainly, and heals by itself") {
  Connection player(first.address(), game, blue);
  player.play(move("a", "0102"));
  const v1::Order order = with_id("again", end_phase());
  with_postgres_down([&] {
    const v1::Rejection refusal = player.ask(order).rejection();
    CHECK(refusal.code() == v1::REJECTION_CODE_UNAVAILABLE);
    CHECK(contains(refusal.message(), "could not store the order"));
    CHECK(eventually([&] { return readiness_of(first) == 503 && readiness_of(second) == 503; }));
    CHECK(bot::fetch(first.address(), {"POST", "/v1/games", admin_token, small_war().toml()})
              .status == 503);
    Connection late(second.address(), game.game_id(), Encoding::binary);
    late.hello(game.seats(blue).token());
    check_is_sent_away(late, "storage failed");
  });
  CHECK(eventually([&] { return readiness_of(first) == 200 && readiness_of(second) == 200; }));
  CHECK(rejoin(first, blue).ask(order).has_update());
  CHECK(entries() == 2);
}

TEST_CASE_FIXTURE(Nodes, "a clock that ran out during an outage is dealt with soon after it") {
  game = create_game(first.address(), small_war().setting("clock_seconds = 2").toml());
  with_postgres_down(
      [&] { REQUIRE(eventually([&] { return contains(first.errors(), "game_interrupted"); })); });
  const std::int64_t before = entries();
  // A game that was left to try again by itself would wait for 30 seconds.
  CHECK(eventually([&] { return entries() > before; }, std::chrono::seconds(25)));
}

TEST_CASE_FIXTURE(Nodes, "a commit whose outcome is unknown is settled from the journal") {
  bool was_kept = false;
  SUBCASE("the connection is cut first") {
    spoil_next_commit(database, "pg_terminate_backend(pg_backend_pid()), pg_sleep(1)");
  }
  SUBCASE("it goes through after the node has stopped waiting") {
    spoil_next_commit(database, "pg_sleep(8)");
    was_kept = true;
  }
  Connection player(first.address(), game, blue);
  const v1::Order order = with_id("step", move("a", "0102"));
  player.send(order);
  check_is_sent_away(player, "resend any order");

  Connection again = rejoin(first, blue);
  const std::uint64_t before = player.knowledge().sequence();
  CHECK(again.knowledge().sequence() == before + (was_kept ? 1 : 0));
  again.send(order);
  v1::ServerMessage answer;
  REQUIRE(answer.ParseFromString(again.socket().receive().value()));
  CHECK(answer.update().sequence() == before + 1);
  CHECK(entries() == 1);
}

TEST_CASE_FIXTURE(Nodes, "a bot plays when the commit that gave it the turn goes through late") {
  game = create_game(first.address(), small_war().toml(), "?bot=red");
  spoil_next_commit(database, "pg_sleep(9)");
  Connection player(first.address(), game, blue);
  player.send(with_id("end", end_phase()));
  check_is_sent_away(player, "resend any order");
  CHECK(eventually([&] { return entries() > 1; }));
}

TEST_CASE_FIXTURE(Nodes, "a node that cannot get at the games is not ready, and loses its lease") {
  storage::postgres::Connection locker(database, std::chrono::minutes(1));
  const auto live_nodes = [&] {
    return number_from_sql(database, "SELECT count(*) FROM nodes WHERE expires > now()");
  };
  locker.script("BEGIN; LOCK entries");
  CHECK(eventually([&] { return readiness_of(first) == 503 && live_nodes() == 0; }));
  locker.script("COMMIT");
  CHECK(eventually([&] { return readiness_of(first) == 200 && live_nodes() == 2; }));
}

TEST_CASE_FIXTURE(Nodes, "a check that loses the database calls no game damaged") {
  run_sql(database, "ALTER TABLE entries RENAME body TO gone");
  const Ran ran = run_program({"games", "check", "--db", database});
  CHECK(ran.status == 1);
  CHECK(contains(ran.errors, "cannot use the database"));
  CHECK_FALSE(contains(ran.output, "damaged"));
}

}  // namespace
}  // namespace vedette::test
