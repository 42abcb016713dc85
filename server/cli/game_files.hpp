#pragma once

// Whole games, from a file or a database. Each throws InputError.

#include <string>
#include <vector>

#include "rules/text/quoting.hpp"
#include "rules/text/source.hpp"
#include "rules/umpire/game.hpp"
#include "server/files/atomic_file.hpp"
#include "storage/database.hpp"

namespace vedette::cli {

record::Archive game_in_file(const std::string& path);

std::unique_ptr<storage::WholeGames> games_in(const std::string& database,
                                              storage::Use use = storage::Use::reading);
/// Both include the game's token hashes, webhooks and seating.
record::Archive game_in_database(const std::string& database, const std::string& id);
/// Its `data` is empty if it is missing or damaged.
record::PictureBytes picture_in(storage::WholeGames& games, const std::string& game_id,
                                const std::string& id);
record::Archive archive_with_access(const std::string& id, const storage::StoredGame& stored);
/// Writes the game's file, a part at a time, and returns how many entries it has.
std::uint64_t export_game(const std::string& database, const std::string& id,
                          const AtomicFile& file);
[[noreturn]] void refuse_unknown_game(const std::string& database, const std::string& id,
                                      const std::vector<std::string>& known_ids);

/// `game` must be restored from `archive`. Returns false if the id is taken. May throw
/// std::runtime_error.
bool add_game(storage::WholeGames& games, const record::Archive& archive, const Game& game,
              std::string summary);

/// Returns `work()`. Rethrows any exception as an InputError about the file or game `name`.
template <class Work>
auto with_error_context(const std::string& name, Work work) try {
  return work();
} catch (const std::exception& error) {
  throw InputError(printable(name) + ": " + printable(error.what()));
}

}  // namespace vedette::cli
