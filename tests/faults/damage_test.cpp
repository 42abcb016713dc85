#include "storage/sqlite/sqlite.hpp"
#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

/// The first of two games has three entries and a checkpoint, and the server is down.
struct TwoGames : ServedGame {
  TwoGames() : ServedGame(duel()), other(create_game(address(), duel().toml())) {
    Connection player = join(blue);
    for (const char* hex : {"0504", "0505", "0506"}) player.play(move("a", hex));
    view = player.knowledge().snapshot().SerializeAsString();
    server.reset();
    // A restored game has a checkpoint at its last entry.
    REQUIRE(run_games({"archive", game.game_id(), "--to", folder / ""}).status == 0);
    restore();
  }

  static Sketch duel() { return Sketch().blue("a", "0503").red("lurker", "1212"); }

  Ran run_games(Lines words) const {
    words.insert(words.begin(), "games");
    words.insert(words.end(), {"--db", database()});
    return run_program(words);
  }

  void restore() const {
    REQUIRE(run_program({"restore", folder / (game.game_id() + ".vedette"), "--db", database()})
                .status == 0);
  }

  void damage(const std::string& sql) {
    storage::Database(database())
        .script(sql + " game = (SELECT game FROM games WHERE id = '" + game.game_id() + "')");
    restart();
  }

  v1::Error error_on_resuming() const {
    Connection player(address(), game.game_id(), Encoding::binary);
    player.say("hello { resume_after: 1 token: '" + token(blue) + "' }");
    return player.receive().error();
  }

  std::string view_now() const { return join(blue).knowledge().snapshot().SerializeAsString(); }
  std::string metrics() const {
    return bot::fetch(address(), {"GET", "/metrics", admin_token, ""}).body;
  }

  v1::CreatedGame other;
  std::string view;
};

TEST_CASE_FIXTURE(TwoGames, "a damaged game is reported once and set aside, and the rest play on") {
  SUBCASE("an entry that still parses") {
    damage(
        "UPDATE entries SET body = CAST(replace(body, '0505', '0506') AS BLOB) WHERE position = 2 "
        "AND");
  }
  SUBCASE("a missing entry") {
    damage("DELETE FROM entries WHERE position = 2 AND");
  }
  SUBCASE("a missing last entry") {
    damage("DELETE FROM entries WHERE position = 3 AND");
  }
  SUBCASE("a setup that passes its checksum, and cannot be read") {
    damage("UPDATE games SET setup = x'ff', checksum = 4278190080 WHERE");
  }
  SUBCASE("a missing checksum") {
    damage("UPDATE entries SET checksum = NULL WHERE position = 2 AND");
  }
  SUBCASE("every checkpoint") {
    damage("DELETE FROM checkpoints WHERE");
  }
  CHECK(contains(error_on_resuming().message(), "damaged"));
  CHECK(contains(error_on_resuming().message(), "damaged"));
  CHECK(Connection(address(), other, blue).play(move("a", "0504")).sequence() == 1);
  const std::string log = server->errors();
  CHECK(contains(log, R"("event":"game_set_aside","game":")" + game.game_id()));
  CHECK(log.find("game_set_aside") == log.rfind("game_set_aside"));
  CHECK_FALSE(contains(log, "lurker"));
  CHECK(contains(metrics(), "vedette_games_set_aside 1"));
  const Ran checked = run_games({"check"});
  CHECK(checked.status == 1);
  CHECK(contains(checked.output, game.game_id() + " is damaged"));
  CHECK(contains(checked.output, "2 games: 1 damaged"));

  CHECK(run_games({"delete", game.game_id(), "--force"}).status == 0);
  restore();
  CHECK(view_now() == view);
  CHECK(contains(metrics(), "vedette_games_set_aside 0"));
}

TEST_CASE_FIXTURE(TwoGames, "a damaged checkpoint costs nothing, and the next order replaces it") {
  damage("UPDATE checkpoints SET body = x'' WHERE position > 0 AND");
  CHECK(view_now() == view);
  CHECK(contains(server->errors(), "rebuilding_game"));
  join(blue).play(with_id("4", end_phase()));
  restart();
  join(blue);
  CHECK_FALSE(contains(server->errors(), "rebuilding_game"));
}

TEST_CASE_FIXTURE(TwoGames, "a game that is archived while it is played takes no more orders") {
  restart();
  Connection player = join(blue);
  CHECK(contains(run_games({"archive", game.game_id(), "--to", folder / ""}).errors,
                 "exists already"));
  CHECK(contains(run_games({"delete", game.game_id()}).errors, "is not over"));
  CHECK(contains(run_games({"delete"}).errors, "name the games"));
  CHECK(contains(run_games({"delete", "--force", game.game_id(), "nothing"}).errors, "no game"));
  player.play(with_id("4", end_movement("a")));
  std::filesystem::remove(folder / (game.game_id() + ".vedette"));
  REQUIRE(run_games({"archive", game.game_id(), "--to", folder / ""}).status == 0);

  CHECK(player.ask(with_id("5", end_phase())).rejection().code() == v1::REJECTION_CODE_UNAVAILABLE);
  CHECK(contains(player.ask(with_id("5", end_phase())).error().message(), "removed"));
  CHECK_FALSE(contains(run_games({}).output, game.game_id()));
  CHECK(contains(run_games({}).output, other.game_id()));
  restore();
  CHECK(join(blue).knowledge().sequence() == player.knowledge().sequence());
}

TEST_CASE_FIXTURE(TwoGames, "a backup is taken among orders, and a server can start from it") {
  restart();
  Connection player = join(blue);
  for (int number = 10; number < 300; ++number)
    player.send(with_id(std::to_string(number), order_of("chat { text: 'x' }")));
  const std::uint64_t acknowledged = player.receive().update().sequence();
  const std::filesystem::path copy = folder / "copy.db";
  CHECK(contains(run_program({"backup", copy, "--db", database()}).output, "2 games"));
  using std::filesystem::perms;
  CHECK(std::filesystem::status(copy).permissions() == (perms::owner_read | perms::owner_write));
  for (const std::filesystem::path& taken : {copy, database()}) {
    CHECK(contains(run_program({"backup", taken, "--db", database()}).errors, "exists already"));
  }
  CHECK(run_program({"backup", folder / "new.db", "--db", folder / "none.db"}).status == 2);
  while (player.receive().update().order_id() != "299") {
  }

  const ServerProcess second(copy);
  CHECK(Connection(second.address(), game, blue).knowledge().sequence() >= acknowledged);
  CHECK(run_program({"verify", game.game_id(), "--db", copy}).status == 0);
}

}  // namespace
}  // namespace vedette::test
