#pragma once

// A database is named by a SQLite file's path, or by a PostgreSQL URL.

#include <memory>

#include "storage/log.hpp"
#include "storage/whole_games.hpp"

namespace vedette::storage {

bool is_postgres_url(std::string_view database);
/// The database's name for messages, without a URL's user, password or parameters.
std::string name_of(const std::string& database);

/// Each throws std::runtime_error if the database cannot be used.
std::unique_ptr<Journal> open_journal(const std::string& database, Log log = {});
std::unique_ptr<WholeGames> open_games(const std::string& database, Use use);

/// Returns `work()`. Adds the database's name to any exception from it, except Damage.
template <class Work>
auto using_database(const std::string& database, Work work) try {
  return work();
} catch (const Damage&) {
  throw;
} catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + name_of(database) + ": " + error.what());
}

}  // namespace vedette::storage
