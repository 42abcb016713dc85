#pragma once

// The SQL for the journal's reads and writes. Each may throw SqliteError or Damage. Writes must run
// in a transaction. A refused write returns false, and changes no game.

#include "storage/journal.hpp"
#include "storage/sqlite/sqlite.hpp"

namespace vedette::storage {

bool insert_game(Database& database, const NewGame& game);
bool insert_entry(Database& database, const Entry& entry);
bool insert_files(Database& database, std::string_view game_id, const Files& files);
bool delete_game(Database& database, std::string_view game_id,
                 std::optional<std::uint64_t> last_position);

std::optional<StoredGame> select_game(Database& database, std::string_view game_id, From from);
std::optional<Bodies> select_entries(Database& database, std::string_view game_id,
                                     std::uint64_t after, std::uint64_t last);
std::optional<Checkpoint> select_checkpoint(Database& database, std::string_view game_id,
                                            std::uint64_t position);
std::optional<std::string> select_file(Database& database, std::string_view game_id,
                                       std::string_view name);
std::optional<std::uint32_t> select_holder(Database& database, std::string_view game_id,
                                           std::string_view token_hash);
Deadlines select_deadlines(Database& database);
Summaries select_summaries(Database& database, std::string_view before, std::size_t count);
/// Oldest first.
std::vector<std::string> select_game_ids(Database& database);

}  // namespace vedette::storage
