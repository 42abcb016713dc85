#pragma once

// Whole games in and out of a SQLite file, which a server may be using meanwhile. Each throws
// std::runtime_error if the file cannot be used.

#include <filesystem>
#include <span>

#include "storage/journal.hpp"

namespace vedette::storage {

std::vector<std::string> list_games(const std::filesystem::path& path);
/// From its opening.
std::optional<StoredGame> read_whole_game(const std::filesystem::path& path, const std::string& id);
/// All or nothing. False if the id is taken. It makes the file if there is none.
bool add_whole_game(const std::filesystem::path& path, const NewGame& game,
                    std::span<const Entry> entries);

}  // namespace vedette::storage
