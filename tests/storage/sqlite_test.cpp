// What is particular to SQLite's journal.

#include "storage/sqlite/schema.hpp"
#include "tests/storage/stored.hpp"

namespace vedette::test {
namespace {

using namespace storage;

struct StoredInSqlite : Stored {
  StoredInSqlite() : Stored(InSqlite{}) {}

  std::filesystem::path path = database;
};

TEST_CASE_FIXTURE(StoredInSqlite,
                  "an id that was vouched for is found later, and cannot be used again") {
  create("h");
  const auto body_of = [&](const std::string& id) {
    return await<Lookup<std::string>>(*journal, &Journal::find_order, "g", 0U, id).found;
  };
  const auto indexed = [&] { return Database(path).scalar("SELECT count(*) FROM order_ids"); };
  const auto play = [&](std::uint64_t first, std::uint64_t last) {
    for (std::uint64_t position = first; position <= last; ++position) {
      for (const std::string game : {"g", "h"}) append(new_entry(game, position));
    }
  };
  play(1, 10);
  CHECK(body_of("1") == "g1");
  CHECK_FALSE(body_of("11"));
  CHECK(indexed() == 0);
  CHECK(append({"g", 11, 0, "3", "again", {}}) == Outcome::refused);

  play(11, 100);
  CHECK(body_of("11") == "g11");
  play(101, 101);
  CHECK(indexed() == 100);
  for (const std::string id : {"1", "11", "100", "101"}) CHECK(body_of(id) == "g" + id);
  CHECK(load("g")->entries.size() == 101);

  CHECK(games(Use::removing)->remove("g", 101));
  CHECK(indexed() == 0);
  CHECK(Database(path).scalar("SELECT count(*) FROM entries") == 101);
  CHECK(load("h")->entries.back() == "h101");
}

TEST_CASE_FIXTURE(StoredInSqlite,
                  "a commit for many games writes few pages, however long they are") {
  constexpr int games = 50;
  const auto play = [&](std::uint64_t first, std::uint64_t last) {
    std::vector<Append> appends;
    std::promise<Outcome> done;
    for (std::uint64_t position = first; position <= last; ++position) {
      for (int game = 0; game < games; ++game) {
        appends.push_back({new_entry(std::to_string(game), position), [](Outcome) {}});
      }
    }
    appends.back().reply = [&](Outcome outcome) { done.set_value(outcome); };
    journal->append_all(std::move(appends));
    REQUIRE(done.get_future().get() == Outcome::committed);
  };
  for (int game = 0; game < games; ++game) create(std::to_string(game));
  play(1, 400);
  Database other(path);
  other.script("PRAGMA wal_checkpoint(TRUNCATE)");
  play(401, 401);
  Rows log = other.query("PRAGMA wal_checkpoint");
  REQUIRE(log.next());
  CHECK(log.integer(1) > 0);
  CHECK(log.integer(1) < 10);
}

TEST_CASE_FIXTURE(StoredInSqlite,
                  "a broken chain of entries is damage, and concerns no other game") {
  create("h");
  for (const std::uint64_t position : {1U, 2U, 3U}) {
    for (const std::string game : {"g", "h"}) append(new_entry(game, position));
  }
  Database other(path);
  SUBCASE("it leads into another game") {
    other.script("UPDATE entries SET previous = previous + 1 WHERE game = 1 AND position = 3");
  }
  SUBCASE("it goes round") {
    other.script("UPDATE entries SET previous = entry WHERE game = 1");
  }
  SUBCASE("it has no head") {
    other.script("DELETE FROM heads WHERE game = 1");
  }
  CHECK(await<Lookup<StoredGame>>(*journal, &Journal::load, "g", From::latest).damage);
  CHECK(await<Lookup<std::string>>(*journal, &Journal::find_order, "g", 0U, "1").damage);
  CHECK(append({"g", 4, 0, "1", "again", {}}) == Outcome::refused);
  CHECK(games(Use::removing)->remove("g", std::nullopt));
  CHECK(other.scalar("SELECT count(*) FROM entries") == 3);
  CHECK(load("h")->entries == Lines{"h1", "h2", "h3"});
}

TEST_CASE_FIXTURE(StoredInSqlite,
                  "writes that wait together share one commit, and one refusal spoils no other") {
  std::promise<void> held;
  std::promise<void> release;
  journal->append(new_entry("none", 1), [&](Outcome) {
    held.set_value();
    release.get_future().wait();
  });
  held.get_future().wait();
  std::vector<Outcome> outcomes;
  std::int64_t committed_at_first_reply = 0;
  for (const std::uint64_t position : {1U, 2U, 9U, 3U}) {
    journal->append({"g", position, 0, std::to_string(position), "body", {}}, [&](Outcome outcome) {
      if (outcomes.empty())
        committed_at_first_reply = Database(path).scalar("SELECT count(*) FROM entries");
      outcomes.push_back(outcome);
    });
  }
  release.set_value();
  journal.reset();
  CHECK(committed_at_first_reply == 3);
  CHECK(outcomes ==
        std::vector{Outcome::committed, Outcome::committed, Outcome::refused, Outcome::committed});
}

TEST_CASE_FIXTURE(StoredInSqlite,
                  "a write that fails midway keeps nothing, and the next one works") {
  Database other(path);
  other.script(
      "CREATE TRIGGER fault BEFORE INSERT ON checkpoints BEGIN SELECT RAISE(FAIL, 'x'); END");
  CHECK(append({"g", 1, 0, "a", "lost", "checkpoint"}) == Outcome::refused);
  CHECK(append({"g", 1, 0, "a", "kept", {}}) == Outcome::committed);
  CHECK(load("g")->entries == Lines{"kept"});
}

TEST_CASE_FIXTURE(StoredInSqlite, "a write that fails costs the others in its commit nothing") {
  create("h");
  Database(path).script(
      "CREATE TRIGGER fault BEFORE INSERT ON checkpoints BEGIN SELECT RAISE(FAIL, 'x'); END");
  std::vector<Outcome> outcomes;
  const auto note = [&](Outcome outcome) { outcomes.push_back(outcome); };
  journal->append_all(
      {{{"g", 1, 0, "a", "lost", "checkpoint"}, note}, {{"h", 1, 0, "a", "kept", {}}, note}});
  reopen();
  CHECK(load("h")->entries == Lines{"kept"});
  CHECK(outcomes == std::vector{Outcome::refused, Outcome::committed});
}

TEST_CASE_FIXTURE(StoredInSqlite, "the file is private, versioned and synced at each commit") {
  using std::filesystem::perms;
  CHECK(std::filesystem::status(path).permissions() == (perms::owner_read | perms::owner_write));
  Database fresh(folder / "fresh.db");
  fresh.script("PRAGMA synchronous = OFF");
  prepare_schema(fresh);
  CHECK(fresh.scalar("PRAGMA user_version") == schema_version());
  CHECK(fresh.scalar("PRAGMA synchronous") == 2);
  CHECK(fresh.scalar("SELECT journal_mode = 'wal' FROM pragma_journal_mode") == 1);
}

TEST_CASE_FIXTURE(StoredInSqlite, "a file that is not ours to use is refused and left as it was") {
  journal.reset();
  std::string reason;
  SUBCASE("from a later version") {
    Database(path).script("PRAGMA user_version = 99");
    reason = "upgrade Vedette";
  }
  SUBCASE("another program's") {
    path = folder / "recipes.db";
    Database(path).script("CREATE TABLE recipes (name)");
    reason = "another program's database";
  }
  SUBCASE("no database at all") {
    write_file(path, std::string(2000, 'x'));
    reason = "not a database";
  }
  const std::string before = read_file(path);
  CHECK_THROWS_WITH(open_journal(path), doctest::Contains(reason.c_str()));
  CHECK(read_file(path) == before);
}

}  // namespace
}  // namespace vedette::test
