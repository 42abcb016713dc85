#include "storage/transfer.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "storage/schema.hpp"
#include "storage/tables.hpp"

namespace vedette::storage {
namespace {

/// Closing the database rolls back whatever `work` has not committed.
template <class Work>
auto with_database(const std::filesystem::path& path, const char* begin, Work work) try {
  if (!std::filesystem::exists(path)) throw std::runtime_error("there is no such file");
  Database database(std::filesystem::absolute(path));
  prepare_schema(database);
  database.script(begin);
  return work(database);
} catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + path.string() + ": " + error.what());
}

}  // namespace

std::vector<std::string> list_games(const std::filesystem::path& path) {
  return with_database(path, "BEGIN", select_game_ids);
}

std::optional<StoredGame> read_whole_game(const std::filesystem::path& path,
                                          const std::string& id) {
  return with_database(
      path, "BEGIN", [&](Database& database) { return select_game(database, id, From::opening); });
}

bool add_whole_game(const std::filesystem::path& path, const NewGame& game,
                    std::span<const Entry> entries) {
  // A new file is for its owner alone.
  const int made = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (made >= 0) ::close(made);
  return with_database(path, "BEGIN IMMEDIATE", [&](Database& database) {
    if (!insert_game(database, game)) return false;
    for (const Entry& entry : entries) {
      if (!insert_entry(database, entry))
        throw std::runtime_error("the game uses an order id twice");
    }
    database.script("COMMIT");
    return true;
  });
}

}  // namespace vedette::storage
