// The commands that take a database, on PostgreSQL.

#include "storage/sqlite/sqlite.hpp"
#include "tests/server/cluster/nodes.hpp"

namespace vedette::test {
namespace {

struct Moving : ServedGame {
  Moving() : ServedGame(small_war()) { join(blue).play(with_id("step", move("a", "0102"))); }

  Ran copy() const { return run_program({"copy", database(), target}); }

  std::string target = new_postgres_database();
};

TEST_CASE_FIXTURE(Moving, "a copy has the same games, links and views, and can be copied back") {
  create_game(address(), small_war().toml(), "?referee=none");
  const Lines views{join(blue).frames().front(), join(referee).frames().front()};
  server.reset();
  CHECK(contains(copy().output, "Copied 2 of 2 games"));
  const std::string back = folder / "back.db";
  CHECK(run_program({"copy", target, back, "--json"}).status == 0);

  for (const std::string& copied : {target, back}) {
    CHECK(run_program({"games", "--json", "--db", copied}).output ==
          run_program({"games", "--json", "--db", database()}).output);
    const ServerProcess node(copied);
    Connection player(node.address(), game, blue);
    CHECK(Lines{player.frames().front(),
                Connection(node.address(), game, referee).frames().front()} == views);
    CHECK(player.ask(with_id("step", end_phase())).rejection().code() ==
          v1::REJECTION_CODE_ID_REUSED);
    player.play(end_phase());
    CHECK(run_program({"verify", game.game_id(), "--db", copied}).status == 0);
  }
}

TEST_CASE_FIXTURE(Moving, "a source that is in use is not copied") {
  const Ran ran = copy();
  CHECK(ran.status == 2);
  CHECK(contains(ran.errors, "another server is using it"));
}

TEST_CASE_FIXTURE(Moving, "copying again changes no game, and names one whose copy is behind") {
  server.reset();
  copy();
  SUBCASE("the copy has gone on") {
    const ServerProcess node(target);
    Connection(node.address(), game, blue).play(end_phase());
    const Ran ran = copy();
    CHECK(ran.status == 0);
    CHECK(contains(ran.output, "already had 1"));
    CHECK(number_from_sql(target, "SELECT count(*) FROM entries") == 2);
  }
  SUBCASE("the source has gone on") {
    restart();
    join(blue).play(end_phase());
    server.reset();
    const Ran ran = copy();
    CHECK(ran.status == 1);
    CHECK(contains(ran.output, game.game_id() + " was not copied: the target has a copy"));
  }
}

TEST_CASE_FIXTURE(Moving, "a damaged game is named, and the rest are copied") {
  const std::string sound = create_game(address(), small_war().toml()).game_id();
  server.reset();
  storage::Database(database()).script("UPDATE entries SET body = order_id");
  const Ran ran = copy();
  CHECK(ran.status == 1);
  CHECK(contains(ran.output, game.game_id() + " was not copied: it is damaged: entry 1"));
  CHECK(run_program({"export", "--db", target}).output == sound + "\n");
}

TEST_CASE_FIXTURE(Nodes, "a game is archived from running nodes, and restored to them") {
  const ScratchFolder folder;
  Connection(first.address(), game, blue).play(end_phase());
  const std::string& id = game.game_id();
  CHECK(run_program({"games", "archive", id, "--to", folder / "", "--db", database}).status == 0);
  CHECK(entries() == 0);
  CHECK(run_program({"restore", folder / (id + ".vedette"), "--db", database}).status == 0);
  CHECK(rejoin(second, red).ask(end_phase()).has_update());
  CHECK(contains(run_program({"backup", folder / "all.db", "--db", database}).errors, "pg_dump"));
}

}  // namespace
}  // namespace vedette::test
