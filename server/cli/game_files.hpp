#pragma once

// Whole games, from a file or a database. Each throws InputError.

#include <string>
#include <vector>

#include "rules/text/quoting.hpp"
#include "rules/text/source.hpp"
#include "rules/umpire/game.hpp"
#include "storage/database.hpp"

namespace vedette::cli {

record::Archive game_in_file(const std::string& path);

std::unique_ptr<storage::WholeGames> games_in(const std::string& database,
                                              storage::Use use = storage::Use::reading);
/// Each is with its tokens' hashes and its webhooks.
record::Archive game_in_database(const std::string& database, const std::string& id);
record::Archive archive_with_access(const std::string& id, const storage::StoredGame& stored);
[[noreturn]] void refuse_unknown_game(const std::string& database, const std::string& id,
                                      const std::vector<std::string>& known_ids);

/// `game` is the archive, restored. False if its id is taken. It may throw std::runtime_error.
bool add_game(storage::WholeGames& games, const record::Archive& archive, const Game& game,
              std::string summary);

/// Gives `work()`, and reports what that throws as a fault in the file or game named.
template <class Work>
auto blaming(const std::string& name, Work work) try {
  return work();
} catch (const std::exception& error) {
  throw InputError(printable(name) + ": " + printable(error.what()));
}

}  // namespace vedette::cli
