#pragma once

#include "storage/player_tables.hpp"
#include "storage/sqlite/sqlite.hpp"

namespace vedette::storage {

/// The function returns true. Writes must run in a transaction.
std::function<bool(Database&)> on_player_tables(PlayerWork work);

void replace_seating(Database& database, std::int64_t game, const Seating& seating);
void replace_notices(Database& database, std::span<const Notice> notices);

}  // namespace vedette::storage
