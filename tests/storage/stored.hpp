#pragma once

#include <future>

#include "storage/database.hpp"
#include "storage/leases.hpp"
#include "storage/sqlite/sqlite.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/program.hpp"

namespace vedette::test {

template <class Result, class Store, class... Parameters, class... Arguments>
Result await(Store& store, void (Store::*call)(Parameters...), Arguments... arguments) {
  const auto promise = std::make_shared<std::promise<Result>>();
  (store.*call)(std::move(arguments)...,
                [promise](Result result) { promise->set_value(std::move(result)); });
  return promise->get_future().get();
}

/// An entry whose order id is its position, as from a client that numbers its orders.
inline storage::Entry new_entry(const std::string& game, std::uint64_t position) {
  storage::Entry entry{game, position, 0, std::to_string(position), game + std::to_string(position),
                       {}};
  entry.is_known_to_be_new = true;
  return entry;
}

struct InSqlite {};
struct InPostgres {};

/// A server's journal, in a database that has the game "g".
struct Stored {
  explicit Stored(InSqlite /*kind*/) : database(folder / "games.db") { create("g"); }
  explicit Stored(InPostgres /*kind*/) : database(new_postgres_database()) { create("g"); }
  /// A second server's journal on an existing database.
  explicit Stored(std::string shared) : database(std::move(shared)) {}

  storage::Outcome create(const std::string& id) const {
    return await<storage::Outcome>(
        *journal, &storage::Journal::create,
        storage::NewGame{id, "setup", "opening", {{{0, id + "0"}, {1, id + "1"}}, {}}});
  }

  /// Appends under the epoch of this journal's last claim on the game.
  storage::Outcome append(storage::Entry entry) {
    entry.epoch = epochs[entry.game_id];
    return await<storage::Outcome>(*journal, &storage::Journal::append, entry);
  }

  bool claim(const std::string& id, storage::Claim how = storage::Claim::if_free) {
    if (journal->leases() == nullptr) return true;
    const auto epoch =
        await<storage::Lookup<std::uint64_t>>(*journal->leases(), &storage::Leases::claim, id, how);
    REQUIRE_FALSE(epoch.failed);
    if (epoch.found) epochs[id] = *epoch.found;
    return epoch.found.has_value();
  }

  std::optional<storage::StoredGame> load(const std::string& id,
                                          storage::From from = storage::From::latest) const {
    return await<storage::Lookup<storage::StoredGame>>(*journal, &storage::Journal::load, id, from)
        .found;
  }

  std::unique_ptr<storage::WholeGames> games(storage::Use use = storage::Use::reading) const {
    return storage::open_games(database, use);
  }

  void reopen() {
    journal.reset();
    journal = storage::open_journal(database);
    REQUIRE(claim("g"));
  }

  void run_sql(const std::string& script) const {
    storage::is_postgres_url(database) ? test::run_sql(database, script)
                                       : storage::Database(database).script(script);
  }

  ScratchFolder folder;
  std::string database;
  std::unique_ptr<storage::Journal> journal = storage::open_journal(database);
  std::map<std::string, std::uint64_t> epochs;
};

}  // namespace vedette::test

TYPE_TO_STRING_AS("SQLite", vedette::test::InSqlite);
TYPE_TO_STRING_AS("PostgreSQL", vedette::test::InPostgres);
