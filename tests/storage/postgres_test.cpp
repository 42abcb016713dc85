// What is particular to PostgreSQL's journal.

#include <algorithm>

#include "storage/postgres/connection.hpp"
#include "tests/storage/stored.hpp"
#include "tests/support/eventually.hpp"

namespace vedette::test {
namespace {

using namespace storage;

struct TwoNodes {
  Stored first{InPostgres{}};
  Stored second{first.database};
};

TEST_CASE_FIXTURE(TwoNodes, "only the latest claim can append, even at the right position") {
  CHECK(second.append(new_entry("g", 1)) == Outcome::outdated);
  CHECK_FALSE(second.claim("g"));
  CHECK(first.append(new_entry("g", 1)) == Outcome::committed);
  CHECK(second.claim("g", Claim::from_anyone));
  CHECK(first.append({"g", 2, 0, "a", "stale", "stale", Access{}, 99}) == Outcome::outdated);
  CHECK(second.append(new_entry("g", 2)) == Outcome::committed);

  const std::uint64_t old_epoch = first.epochs["g"];
  CHECK(first.claim("g", Claim::from_anyone));
  const std::uint64_t new_epoch = std::exchange(first.epochs["g"], old_epoch);
  CHECK(first.append(new_entry("g", 3)) == Outcome::outdated);
  const auto epoch_of = [](const Stored& node) {
    return await<Lookup<std::uint64_t>>(*node.journal->leases(), &Leases::find_epoch, "g").found;
  };
  CHECK(epoch_of(first) == new_epoch);
  CHECK_FALSE(epoch_of(second));
  CHECK(first.load("g")->checkpoint == "opening");
  CHECK(first.load("g")->entries == Lines{"g1", "g2"});
  CHECK(first.load("g")->access.token_hashes.size() == 2);
  CHECK_FALSE(first.claim("none", Claim::from_anyone));
}

TEST_CASE_FIXTURE(TwoNodes,
                  "nodes that fight over a game leave each entry that they were promised") {
  const auto play = [](Stored& node, const std::string& name, Lines& kept) {
    while (kept.size() < 40) {
      node.claim("g", Claim::from_anyone);
      std::uint64_t position = node.load("g")->last_position;
      for (int streak = 0; streak < 5; ++streak) {
        const std::string id = name + std::to_string(++position);
        if (node.append({"g", position, 0, id, id, {}}) != Outcome::committed) break;
        kept.push_back(id);
      }
    }
  };
  Lines kept;
  Lines kept_by_second;
  std::jthread rival([&] { play(second, "second", kept_by_second); });
  play(first, "first", kept);
  rival.join();
  kept.insert(kept.end(), kept_by_second.begin(), kept_by_second.end());
  CHECK(std::ranges::is_permutation(first.load("g")->entries, kept));
}

TEST_CASE("appends for many games share one transaction") {
  const Stored stored(InPostgres{});
  std::vector<Append> appends;
  for (int game = 0; game < 50; ++game) {
    stored.create(std::to_string(game));
    appends.push_back({new_entry(std::to_string(game), 1), [](Outcome) {}});
  }
  stored.journal->append_all(std::move(appends));
  CHECK(eventually(
      [&] { return number_from_sql(stored.database, "SELECT count(*) FROM entries") == 50; }));
  CHECK(number_from_sql(stored.database, "SELECT count(DISTINCT xmin::text) FROM entries") == 1);
}

TEST_CASE("a commit is synced, whatever the database's default is or becomes") {
  const std::string url = new_postgres_database();
  // A setting made by the session is not changed when the server reloads its configuration.
  const char* const is_synced =
      "SELECT count(*) FROM pg_settings "
      "WHERE (name, setting, source) = ('synchronous_commit', 'on', 'session')";
  CHECK(number_from_sql(url, is_synced) == 1);
  run_sql(url,
          "DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET synchronous_commit = off', "
          "current_database()); END $$");
  CHECK(number_from_sql(url, is_synced) == 1);
}

TEST_CASE("writes do not pile up behind a standby that is away") {
  Stored stored(InPostgres{});
  stored.create("h");
  const auto set_standby = [&](const std::string& name) {
    run_sql(stored.database, "ALTER SYSTEM SET synchronous_standby_names = '" + name + "'");
    run_sql(stored.database, "SELECT pg_reload_conf()");
  };
  set_standby("absent");
  CHECK(eventually([&] {
    return number_from_sql(stored.database,
                           "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'") >
           0;
  }));
  CHECK(stored.append(new_entry("g", 1)) == Outcome::unknown);
  CHECK(stored.append(new_entry("h", 1)) == Outcome::refused);
  set_standby("");
  CHECK(eventually([&] { return stored.append(new_entry("h", 1)) == Outcome::committed; }));
}

TEST_CASE("a commit whose wait for the standby is cancelled is not known to be kept") {
  Stored stored(InPostgres{});
  const auto set_standby = [&](const std::string& name) {
    run_sql(stored.database, "ALTER SYSTEM SET synchronous_standby_names = '" + name + "'");
    run_sql(stored.database, "SELECT pg_reload_conf()");
  };
  const auto cancel_waits = [&] {
    return number_from_sql(
        stored.database,
        "SELECT count(pg_cancel_backend(pid)) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
  };
  set_standby("absent");
  // The lease's renewal shows when the setting has taken effect.
  CHECK(eventually([&] { return cancel_waits() > 0; }));
  auto outcome = std::async(std::launch::async, [&] { return stored.append(new_entry("g", 1)); });
  while (outcome.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
    cancel_waits();
  set_standby("");
  CHECK(outcome.get() == Outcome::unknown);
}

TEST_CASE("with several hosts, the error says why each could not be used") {
  const ScratchFolder first;
  const ScratchFolder second;
  const Ran ran = run_program(
      {"games", "--db",
       "postgresql:///games?host=" + (first / "").string() + "," + (second / "").string()});
  CHECK(contains(ran.errors, (first / "").string()));
  CHECK(contains(ran.errors, (second / "").string()));
  CHECK(std::ranges::count(ran.errors, '\n') == 1);
}

TEST_CASE("a locked game's append is refused, and the others of its commit are kept") {
  Stored stored(InPostgres{});
  stored.create("h");
  postgres::Connection locker(stored.database, std::chrono::minutes(1));
  locker.script("BEGIN; SELECT FROM heads WHERE id = 'g' FOR UPDATE");
  std::promise<Outcome> locked;
  std::promise<Outcome> other;
  stored.journal->append_all({{new_entry("g", 1), [&](Outcome got) { locked.set_value(got); }},
                              {new_entry("h", 1), [&](Outcome got) { other.set_value(got); }}});
  CHECK(locked.get_future().get() == Outcome::refused);
  CHECK(other.get_future().get() == Outcome::committed);
  stored.journal.reset();
}

TEST_CASE("a removed game leaves no row behind") {
  Stored stored(InPostgres{});
  stored.append({"g", 1, 0, "a", "first", "checkpoint"});
  CHECK(stored.games(Use::removing)->remove("g", std::nullopt));
  CHECK(number_from_sql(
            stored.database,
            "SELECT count(*) FROM (SELECT game FROM heads UNION SELECT game FROM games "
            "UNION SELECT game FROM entries UNION SELECT game FROM checkpoints) AS anything") == 0);
}

TEST_CASE("several servers may start on an empty database at once") {
  const std::string url = new_postgres_database();
  std::array<std::future<std::unique_ptr<Journal>>, 4> starting;
  for (auto& each : starting) each = std::async(std::launch::async, open_journal, url, Log());
  for (auto& each : starting) CHECK_NOTHROW(each.get());
  CHECK(number_from_sql(url, "SELECT count(*) FROM version") == 1);
}

TEST_CASE("a database that is not ours to use is refused, and reading makes no tables") {
  const std::string url = new_postgres_database();
  CHECK_THROWS_WITH(open_games(url, Use::reading), doctest::Contains("never used it"));
  run_sql(url, "CREATE SCHEMA vedette; CREATE TABLE vedette.recipes (name text)");
  CHECK_THROWS_WITH(open_journal(url), doctest::Contains("another program's"));
  run_sql(url, "DROP TABLE recipes");
  open_journal(url);
  run_sql(url, "UPDATE version SET version = 99");
  CHECK_THROWS_WITH(open_journal(url), doctest::Contains("upgrade Vedette"));
}

TEST_CASE("no complaint about a URL shows its password") {
  const ScratchFolder empty;
  const std::string nowhere = "host=" + (empty / "").string();
  for (const std::string& url :
       {"postgresql://me:hunter2@/games?" + nowhere,
        "postgres:///games?password=hunter2&" + nowhere,
        "postgresql:///games?password=a@hunter2&" + nowhere,
        "postgresql://me:hunter2/a@/games?" + nowhere,
        "postgresql://me:a@hunter2@/games?" + nowhere,
        "postgresql://me:hunter2?a@/games?" + nowhere, "postgresql://me:hunter2%@/games?" + nowhere,
        "postgresql://me:hunter2/=a@/games?" + nowhere,
        "postgresql://me:hunter2@[/games?" + nowhere,
        "postgresql:///games&password=hunter2?" + nowhere,
        "postgresql://me:a?b@c:hunter2@/games?" + nowhere,
        "'postgresql://me:hunter2@/games?" + nowhere + "'",
        "postgresql+x://me:hunter2@/games?" + nowhere, std::string("user=me password=hunter2")}) {
    for (const Lines& command :
         {Lines{"serve", "--listen", "127.0.0.1:0", "--db", url}, Lines{"games", "--db", url}}) {
      const Ran ran = run_program(command);
      CAPTURE(ran.errors);
      CHECK(ran.status != 0);
      CHECK(contains(ran.errors, "cannot use the database"));
      CHECK_FALSE(contains(ran.errors + ran.output, "hunter2"));
    }
  }
  write_file(empty / "settings.toml", "db = postgresql://me:hunter2@/games");
  const Ran unquoted = run_program({"serve", "--config", empty / "settings.toml"});
  CHECK(contains(unquoted.errors, "quotation marks"));
  CHECK_FALSE(contains(unquoted.errors, "hunter2"));
}

}  // namespace
}  // namespace vedette::test
