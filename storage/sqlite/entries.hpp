#pragma once

// All games' entries share one table, in commit order, and each points to the previous entry of its
// game. So a commit only appends to the table, whereas an index by game would rewrite a page for
// each game. A waypoint at the end of each block leads into the middle of the chain. Order ids are
// indexed lazily, when a lookup needs them.
//
// Errors and transactions are as in tables.hpp. A `game` is a key of the `games` table.

#include "storage/journal.hpp"
#include "storage/sqlite/sqlite.hpp"

namespace vedette::storage {

/// Where a game's entries end.
struct Head {
  std::int64_t game = 0;
  std::int64_t position = 0;
  /// The key of the entry at that position.
  std::int64_t entry = 0;
  /// The order ids up to this position are in the index.
  std::int64_t indexed = 0;
};

std::optional<Head> select_head(Database& database, std::string_view game_id);

/// Appends the entry's body, after any earlier ones. Returns false if the seat has already used its
/// order id.
bool extend_entries(Database& database, Head head, const Entry& entry);
/// Indexes the next `most` entries or fewer. Returns whether that was all of them.
bool index_order_ids(Database& database, const Head& head, std::int64_t most);
/// Deletes the game's entries and its head, even if they are corrupt.
void delete_entries(Database& database, std::string_view game_id, std::int64_t game);

/// The entries after `after`, up to `last`, which is not beyond the head.
Bodies select_bodies(Database& database, const Head& head, std::int64_t after, std::int64_t last);
/// Scans the entries that are not yet indexed, as well as the index.
std::optional<std::string> select_order(Database& database, const Head& head, std::uint32_t seat,
                                        std::string_view order_id);

}  // namespace vedette::storage
