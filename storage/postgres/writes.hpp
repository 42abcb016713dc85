#pragma once

// The journal's writes, as SQL. Each is one statement, so it is all or nothing, and a server that
// pauses leaves no transaction open in another's way. Each may throw Error.

#include <span>

#include "storage/journal.hpp"
#include "storage/postgres/connection.hpp"

namespace vedette::storage::postgres {

/// With the entries that it has so far. False if the id is taken.
bool insert_game(Connection& database, const NewGame& game, std::span<const Entry> entries,
                 std::optional<std::int64_t> node);
/// Says which were kept. Each is for a different game, and needs the node's lease on it.
std::vector<bool> insert_entries(Connection& database, std::span<const Entry* const> entries,
                                 std::int64_t node);
bool delete_game(Connection& database, const std::string& game_id,
                 std::optional<std::uint64_t> last_position);

}  // namespace vedette::storage::postgres
