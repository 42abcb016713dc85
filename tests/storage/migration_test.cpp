#include <array>

#include "storage/sqlite/file_lock.hpp"
#include "storage/sqlite/games.hpp"
#include "tests/support/person.hpp"
#include "tests/support/postgres.hpp"

namespace vedette::test {
namespace {

/// A vessen-ford game as that schema version stored it, with its links and the referee's view.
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
      Connection umpire(server.address(), game, 3);
      CHECK(umpire.knowledge().snapshot().DebugString() == view.DebugString());
      Knowledge resumed(umpire.query("replay {}").transcript().opening());
      Connection returning(server.address(), game.game_id(), Encoding::binary);
      returning.say("hello { resume_after: 0 token: '" + game.seats(3).token() + "' }");
      CHECK(returning.receive().resumed().sequence() == view.sequence());
      while (resumed.sequence() < view.sequence()) {
        v1::ServerMessage message;
        REQUIRE(message.ParseFromString(returning.socket().receive().value()));
        resumed.apply(message.update());
      }
      CHECK(resumed.snapshot().DebugString() == view.DebugString());
      Connection player(server.address(), game, 0);
      CHECK(player.ask(with_id("1", end_phase())).rejection().code() ==
            v1::REJECTION_CODE_ID_REUSED);
      player.play(with_id("new", end_phase()));
      umpire.play(with_id("back", rewind_to(view.sequence() / 2)));
    }
    CHECK(run_program({"games", "check", "--db", database}).status == 0);
  }

  /// From SQLite's version 6 and PostgreSQL's 4, a player has the second seat.
  void check_player_in(const std::string& database) const {
    const ServerProcess server(database);
    const std::string key = "player-" + std::string(32, 's');
    const auto me = answer_in<v1::Player>(ask(server.address(), "GET", "/v1/me", key));
    CHECK(me.channel().url() == "http://127.0.0.1:9/hook");
    const auto cards = answer_in<v1::GameCards>(ask(server.address(), "GET", "/v1/me/games", key));
    CHECK(cards.games(0).seats(1).player() == "Specimen");
    CHECK(refusal_of(server.address(), game.game_id(), key) == v1::ERROR_CODE_UNSPECIFIED);
  }

  ScratchFolder folder;
  std::filesystem::path path = folder / "games.db";
  v1::CreatedGame game;
  v1::Snapshot view;
};

TEST_CASE("a database of each format version opens whole, and play goes on") {
  for (std::int64_t version = storage::first_schema_version; version <= storage::schema_version();
       ++version) {
    CAPTURE(version);
    const Specimen stored(version);
    REQUIRE(stored.version() == version);
    const std::string copy = new_postgres_database();
    CHECK(run_program({"copy", stored.path, copy}).status == 0);
    if (version >= 6) stored.check_player_in(copy);
    if (version >= 6) stored.check_player_in(stored.path);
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
    const Specimen stored(3);
    // Reading it leaves it as it is, for the version that made it.
    CHECK(run_program({"copy", url, stored.folder / "copy.db"}).status == 0);
    CHECK(number_from_sql(url, its_version) == version);
    if (version >= 4) stored.check_player_in(url);
    stored.check_play_goes_on_in(url);
  }
}

TEST_CASE("a new database has the columns and indexes of the released one") {
  const auto layout_of = [](storage::Database&& database) {
    storage::prepare_schema(database);
    storage::Rows rows = database.query(
        R"(SELECT printf('%s %s %s %s %s %s', s.name, c.cid, c.name, c.type, c."notnull", c.pk) )"
        "FROM sqlite_schema s LEFT JOIN pragma_table_info(s.name) c ORDER BY 1");
    Lines lines;
    while (rows.next()) lines.push_back(rows.bytes(0));
    return lines;
  };
  const Specimen stored(storage::first_schema_version);
  CHECK(layout_of(storage::Database(stored.folder / "new.db")) ==
        layout_of(storage::Database(stored.path)));
}

TEST_CASE("migrations run once each and in order, and one that fails leaves the version before") {
  const Specimen stored(storage::first_schema_version);
  std::array scripts{"CREATE TABLE notes (text TEXT);", "INSERT INTO notes SELECT id FROM games;",
                     "DELETE FROM notes; DROP TABLE nothing_at_all;"};
  const auto migrate = [&] {
    storage::Database database(stored.path);
    storage::prepare_schema(database, scripts);
  };
  CHECK_THROWS(migrate());
  CHECK(stored.version() == storage::first_schema_version + 2);
  scripts.back() = "INSERT INTO notes VALUES ('last');";
  migrate();
  migrate();
  CHECK(stored.version() == storage::first_schema_version + 3);
  CHECK(storage::Database(stored.path).scalar("SELECT count(*) FROM notes") == 2);
}

TEST_CASE("a database with a damaged page is not migrated, and the error gives advice") {
  const Specimen stored(storage::first_schema_version);
  const auto number = [&](const char* sql) {
    return static_cast<std::size_t>(storage::Database(stored.path).scalar(sql));
  };
  const std::size_t page = number("SELECT rootpage FROM sqlite_schema WHERE name = 'entries'");
  const std::size_t page_bytes = number("PRAGMA page_size");
  const std::string damaged =
      read_file(stored.path).replace((page - 1) * page_bytes, page_bytes, page_bytes, '\0');
  write_file(stored.path, damaged);
  {
    storage::Database database(stored.path);
    const std::array scripts{"CREATE TABLE copies AS SELECT * FROM entries;"};
    CHECK_THROWS_WITH(storage::prepare_schema(database, scripts),
                      doctest::Contains("export its sound games"));
  }
  CHECK(read_file(stored.path) == damaged);
}

TEST_CASE("an old database is not upgraded under an old server, or by reading it") {
  const Specimen stored(storage::first_schema_version);
  const std::array scripts{"UPDATE games SET id = 'migrated';"};
  const auto open = [&](storage::Use use) {
    return storage::open_sqlite_games(stored.path, use, scripts);
  };
  {
    const storage::FileLock old_server(stored.path);
    CHECK_THROWS_WITH(open(storage::Use::removing), doctest::Contains("another server"));
    CHECK(open(storage::Use::reading)->list_ids() == Lines{"migrated"});
  }
  CHECK(stored.version() == storage::first_schema_version);
  open(storage::Use::removing);
  CHECK(stored.version() == storage::first_schema_version + 1);
}

TEST_CASE("a database from before the first release is refused, and left as it is") {
  const Specimen stored(storage::first_schema_version);
  storage::Database(stored.path).script("PRAGMA user_version = 2");
  const std::string before = read_file(stored.path);
  CHECK(contains(run_program({"serve", "--listen", "127.0.0.1:0", "--db", stored.path}).errors,
                 "it has schema version 2"));
  CHECK(read_file(stored.path) == before);
}

}  // namespace
}  // namespace vedette::test
