#include "storage/database.hpp"

#include "storage/postgres/open.hpp"
#include "storage/sqlite_games.hpp"
#include "storage/sqlite_journal.hpp"

namespace vedette::storage {

bool is_postgres_url(std::string_view database) {
  return database.starts_with("postgresql://") || database.starts_with("postgres://");
}

std::string name_of(const std::string& database) {
  if (!is_postgres_url(database)) return database;
  const std::size_t after_scheme = database.find("//") + 2;
  const std::size_t last_at = database.rfind('@');
  const std::size_t start = last_at == std::string::npos ? after_scheme : last_at + 1;
  const std::size_t end = database.find('?');
  // If the marks are out of order, either may be inside a password.
  return database.substr(0, after_scheme) +
         (end < start ? "..." : database.substr(start, end - start));
}

std::unique_ptr<Journal> open_journal(const std::string& database) {
  if (!is_postgres_url(database)) return open_sqlite_journal(database);
  return using_database(database, [&] { return postgres::open_journal(database); });
}

std::unique_ptr<WholeGames> open_games(const std::string& database, Use use) {
  return using_database(database, [&] {
    return is_postgres_url(database) ? postgres::open_games(database, use)
                                     : open_sqlite_games(database, use);
  });
}

}  // namespace vedette::storage
