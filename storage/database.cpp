#include "storage/database.hpp"

#include <algorithm>
#include <array>

#include "storage/postgres/open.hpp"
#include "storage/sqlite/games.hpp"
#include "storage/sqlite/journal.hpp"

namespace vedette::storage {
namespace {

/// Otherwise a mistyped URL would create a SQLite file with the password in its name.
void check_is_no_misspelt_url(const std::string& path) {
  const auto has = [&](const char* part) { return path.find(part) != std::string::npos; };
  std::error_code ignored;
  if (std::ranges::none_of(std::array{"://", "dbname=", "host=", "password="}, has) ||
      std::filesystem::exists(path, ignored)) {
    return;
  }
  throw std::runtime_error(
      "cannot use the database: name a SQLite file, or give a URL that starts with postgresql://");
}

}  // namespace

bool is_postgres_url(std::string_view database) {
  return database.starts_with("postgresql://") || database.starts_with("postgres://");
}

std::string name_of(const std::string& database) {
  if (!is_postgres_url(database)) return database;
  const std::size_t after_scheme = database.find("//") + 2;
  const std::size_t last_at = database.rfind('@');
  const std::size_t start = last_at == std::string::npos ? after_scheme : last_at + 1;
  const std::size_t end = database.find_first_of("?&=");
  // If '?', '&' or '=' comes before the last '@', either one may be part of a password.
  return database.substr(0, after_scheme) +
         (end < start ? "..." : database.substr(start, end - start));
}

std::unique_ptr<Journal> open_journal(const std::string& database, Log log) {
  if (is_postgres_url(database)) {
    return using_database(database, [&] { return postgres::open_journal(database, log); });
  }
  check_is_no_misspelt_url(database);
  return open_sqlite_journal(database, log);
}

std::unique_ptr<WholeGames> open_games(const std::string& database, Use use) {
  if (!is_postgres_url(database)) check_is_no_misspelt_url(database);
  return using_database(database, [&] {
    return is_postgres_url(database) ? postgres::open_games(database, use)
                                     : open_sqlite_games(database, use);
  });
}

}  // namespace vedette::storage
