#pragma once

// The SQL for the journal's writes. Each is one statement, so it is atomic, and a paused server
// leaves no open transaction to block the others. Each may throw Error.

#include <span>

#include "storage/journal.hpp"
#include "storage/postgres/connection.hpp"

namespace vedette::storage::postgres {

/// Inserts the game with its entries so far. Returns false if the id is taken.
bool insert_game(Connection& database, const NewGame& game, std::span<const Entry> entries,
                 std::optional<std::int64_t> node);
/// Returns which entries were stored. Each must be for a different game that the node has leased.
std::vector<bool> insert_entries(Connection& database, std::span<const Entry* const> entries,
                                 std::int64_t node);
bool insert_files(Connection& database, const std::string& game_id, const Files& files);
bool delete_game(Connection& database, const std::string& game_id,
                 std::optional<std::uint64_t> last_position);

}  // namespace vedette::storage::postgres
