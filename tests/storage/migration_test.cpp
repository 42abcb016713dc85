#include "storage/sqlite/file_lock.hpp"
#include "storage/sqlite/schema.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/served_game.hpp"

namespace vedette::test {
namespace {

/// A game of vessen-ford as that version stored it, with its links and what its referee was told.
struct Specimen {
  explicit Specimen(std::int64_t version) {
    const std::string stem = "tests/storage/versions/" + std::to_string(version);
    std::filesystem::copy_file(stem + ".db", path);
    parse_json(read_file(stem + ".links.json"), game);
    parse_json(read_file(stem + ".view.json"), view);
  }

  std::int64_t version() const { return storage::Database(path).scalar("PRAGMA user_version"); }

  void check_play_goes_on_in(const std::string& database) const {
    {
      const ServerProcess server(database);
      const Connection umpire(server.address(), game, 3);
      CHECK(umpire.knowledge().snapshot().DebugString() == view.DebugString());
      Connection player(server.address(), game, 0);
      CHECK(player.ask(with_id("1", end_phase())).rejection().code() ==
            v1::REJECTION_CODE_ID_REUSED);
      player.play(with_id("new", end_phase()));
    }
    CHECK(run_program({"games", "check", "--db", database}).status == 0);
  }

  ScratchFolder folder;
  std::filesystem::path path = folder / "games.db";
  v1::CreatedGame game;
  v1::Snapshot view;
};

TEST_CASE("a database of each format version opens whole, and play goes on") {
  for (std::int64_t version = 1; version <= storage::schema_version(); ++version) {
    CAPTURE(version);
    const Specimen stored(version);
    REQUIRE(stored.version() == version);
    const std::string copy = new_postgres_database();
    CHECK(run_program({"copy", stored.path, copy}).status == 0);
    stored.check_play_goes_on_in(copy);
    stored.check_play_goes_on_in(stored.path);
    CHECK(stored.version() == storage::schema_version());
  }
}

TEST_CASE("a PostgreSQL database of each format version opens whole, and play goes on") {
  const std::string fresh = new_postgres_database();
  const ServerProcess maker(fresh);
  const char* const its_version = "SELECT version FROM version";
  for (std::int64_t version = 1; version <= number_from_sql(fresh, its_version); ++version) {
    CAPTURE(version);
    const std::string url = new_postgres_database();
    // Each is a dump of the game in 3.db.
    run_sql(url, read_file("tests/storage/versions/postgres-" + std::to_string(version) + ".sql"));
    REQUIRE(number_from_sql(url, its_version) == version);
    Specimen(3).check_play_goes_on_in(url);
  }
}

TEST_CASE("an upgrade indexes every order, so a gap in a game's past does not stop its play") {
  const Specimen stored(2);
  storage::Database(stored.path).script("DELETE FROM entries WHERE position = 2");
  storage::Database database(stored.path);
  storage::prepare_schema(database);
  CHECK(database.scalar("SELECT count(*) FROM order_ids") ==
        database.scalar("SELECT count(*) FROM entries"));
  CHECK(database.scalar("SELECT position > 2 AND indexed_up_to = position FROM heads") == 1);
  CHECK(
      contains(run_program({"games", "check", "--db", stored.path}).output, "entry 2 is missing"));
}

TEST_CASE("an old database with a damaged page is left as it is, with advice") {
  const Specimen stored(2);
  const auto number = [&](const char* sql) {
    return static_cast<std::size_t>(storage::Database(stored.path).scalar(sql));
  };
  const std::size_t page = number("SELECT rootpage FROM sqlite_schema WHERE name = 'entries'");
  const std::size_t page_bytes = number("PRAGMA page_size");
  const std::string damaged =
      read_file(stored.path).replace((page - 1) * page_bytes, page_bytes, page_bytes, '\0');
  write_file(stored.path, damaged);
  CHECK(contains(run_program({"serve", "--listen", "127.0.0.1:0", "--db", stored.path}).errors,
                 "export its sound games"));
  CHECK(read_file(stored.path) == damaged);
}

TEST_CASE("an old database is not upgraded under an old server, or by reading it") {
  const Specimen stored(1);
  {
    const storage::FileLock old_server(stored.path);
    const std::string id = stored.game.game_id();
    CHECK(contains(run_program({"games", "delete", id, "--force", "--db", stored.path}).errors,
                   "another server"));
    CHECK(contains(run_program({"games", "--db", stored.path}).output, id));
    CHECK(run_program({"games", "check", "--db", stored.path}).status == 0);
    CHECK(run_program({"backup", stored.folder / "copy.db", "--db", stored.path}).status == 0);
  }
  CHECK(stored.version() == 1);
  CHECK(storage::Database(stored.folder / "copy.db").scalar("PRAGMA user_version") == 1);
}

}  // namespace
}  // namespace vedette::test
