#pragma once

// The SQL for the journal's reads. Each is one statement, and so sees one consistent snapshot. Each
// may throw Error or Damage.

#include "storage/journal.hpp"
#include "storage/postgres/connection.hpp"

namespace vedette::storage::postgres {

/// A health check: throws if games cannot be read at present.
void touch_games(Connection& database);

/// Commands that only read do not upgrade the schema, so it may lack the players' tables.
std::optional<StoredGame> select_game(Connection& database, const std::string& game_id, From from,
                                      bool has_player_tables);
std::optional<Bodies> select_entries(Connection& database, const std::string& game_id,
                                     std::uint64_t after, std::uint64_t last);
std::optional<Checkpoint> select_checkpoint(Connection& database, const std::string& game_id,
                                            std::uint64_t position);
std::optional<std::string> select_file(Connection& database, const std::string& game_id,
                                       const std::string& name);
std::optional<std::uint32_t> select_holder(Connection& database, const std::string& game_id,
                                           const std::string& token_hash);
std::optional<std::string> select_order(Connection& database, const std::string& game_id,
                                        std::uint32_t seat, const std::string& order_id);
Deadlines select_deadlines(Connection& database);
std::uint64_t select_game_count(Connection& database);
Summaries select_summaries(Connection& database, const std::string& before, std::size_t count);
/// Oldest first.
std::vector<std::string> select_game_ids(Connection& database);

/// Converts rows of a game id and a deadline.
Deadlines deadlines_in(Rows rows);

}  // namespace vedette::storage::postgres
