#pragma once

// Whole games in and out of a SQLite file, which a server may be using meanwhile. Each throws
// std::runtime_error if the file cannot be used.

#include <filesystem>
#include <span>

#include "storage/journal.hpp"

namespace vedette::storage {

std::vector<std::string> list_games(const std::filesystem::path& path);
Summaries list_summaries(const std::filesystem::path& path);
/// From its opening. It may throw Damage.
std::optional<StoredGame> read_whole_game(const std::filesystem::path& path, const std::string& id);
using ReadWholeGame = std::function<std::optional<StoredGame>(const std::string& id)>;
/// For reading many: the file is opened, and an old one's copy upgraded, just once.
void read_whole_games(const std::filesystem::path& path,
                      const std::function<void(const ReadWholeGame&)>& use);
/// All or nothing. False if the id is taken. It makes the file if there is none.
bool add_whole_game(const std::filesystem::path& path, const NewGame& game,
                    std::span<const Entry> entries);
/// False if there is no such game, or if it has gone beyond a position that is given.
bool remove_whole_game(const std::filesystem::path& path, const std::string& id,
                       std::optional<std::uint64_t> last_position = std::nullopt);

struct Backup {
  std::uint64_t games = 0;
  /// The first thing that SQLite's integrity check finds in the copy.
  std::optional<std::string> fault;
};

/// Copies the database as of one moment, in its own format version, into an empty file.
Backup back_up(const std::filesystem::path& path, const std::filesystem::path& empty_file);

}  // namespace vedette::storage
