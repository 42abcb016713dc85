#include "storage/transfer.hpp"

#include <limits>

#include <fcntl.h>
#include <unistd.h>

#include "storage/schema.hpp"
#include "storage/sole_use.hpp"
#include "storage/tables.hpp"

namespace vedette::storage {
namespace {

template <class Work>
auto with_database(const std::filesystem::path& path, Work work) try {
  if (!std::filesystem::exists(path)) throw std::runtime_error("there is no such file");
  Database database(std::filesystem::absolute(path));
  return work(database, stored_version(database) < schema_version());
} catch (const Damage&) {
  throw;
} catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + path.string() + ": " + error.what());
}

/// An old file may be the backup for going back to an old version, so a copy is upgraded instead.
template <class Work>
auto reading(const std::filesystem::path& path, Work work) {
  return with_database(path, [&](Database& database, bool is_old) {
    Database temporary("");
    if (is_old) {
      temporary.copy_from(database);
      prepare_schema(temporary);
    }
    database.script("BEGIN");
    return work(is_old ? temporary : database);
  });
}

/// Commits if `work` gives true. Otherwise closing the database rolls it back.
template <class Work>
bool writing(const std::filesystem::path& path, Work work) {
  std::optional<SoleUse> sole_use;
  return with_database(path, [&](Database& database, bool is_old) {
    // An older server could not write to it any more.
    if (is_old) sole_use.emplace(path);
    prepare_schema(database);
    database.script("PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
    if (!work(database)) return false;
    database.script("COMMIT");
    return true;
  });
}

}  // namespace

std::vector<std::string> list_games(const std::filesystem::path& path) {
  return reading(path, select_game_ids);
}

Summaries list_summaries(const std::filesystem::path& path) {
  return reading(path, [](Database& database) {
    return select_summaries(database, "", std::numeric_limits<std::int64_t>::max());
  });
}

bool remove_whole_game(const std::filesystem::path& path, const std::string& id,
                       std::optional<std::uint64_t> last_position) {
  return writing(path,
                 [&](Database& database) { return delete_game(database, id, last_position); });
}

std::optional<StoredGame> read_whole_game(const std::filesystem::path& path,
                                          const std::string& id) {
  return reading(path,
                 [&](Database& database) { return select_game(database, id, From::opening); });
}

void read_whole_games(const std::filesystem::path& path,
                      const std::function<void(const ReadWholeGame&)>& use) {
  reading(path, [&](Database& database) {
    // One view of them all would make a running server's log grow for as long as this takes.
    if (database.in_transaction()) database.script("COMMIT");
    use([&](const std::string& id) { return select_game(database, id, From::opening); });
  });
}

bool add_whole_game(const std::filesystem::path& path, const NewGame& game,
                    std::span<const Entry> entries) {
  // A new file is for its owner alone.
  const int made = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (made >= 0) ::close(made);
  return writing(path, [&](Database& database) {
    if (!insert_game(database, game)) return false;
    for (const Entry& entry : entries) {
      if (!insert_entry(database, entry))
        throw std::runtime_error("the game uses an order id twice");
    }
    return true;
  });
}

}  // namespace vedette::storage
