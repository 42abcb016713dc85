#pragma once

// All games' entries share one table, in the order of their commits, and each points to the one
// before it in its game. So a commit adds to the table's end alone, where an index by game would
// have it rewrite a page for each game. Order ids are indexed only when something has to be found
// by them.
//
// These fail, and need transactions, as those in tables.hpp do. A `game` is its key in `games`.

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

/// Stores its body. Gives false if the seat has used its order id.
bool extend_entries(Database& database, const Head& head, const Entry& entry);
void index_order_ids(Database& database, const Head& head);
/// With the head, and however damaged they are.
void delete_entries(Database& database, std::string_view game_id, std::int64_t game);

/// The bodies, in order.
std::vector<std::string> select_entries_after(Database& database, const Head& head,
                                              std::int64_t position);
/// It looks through each entry that is not yet indexed.
std::optional<std::string> select_order(Database& database, const Head& head, std::uint32_t seat,
                                        std::string_view order_id);

}  // namespace vedette::storage
