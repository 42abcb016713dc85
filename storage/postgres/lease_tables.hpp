#pragma once

// Leases, as SQL. Their times are all by the database's clock. Each may throw Error.

#include <span>

#include "storage/leases.hpp"
#include "storage/postgres/connection.hpp"

namespace vedette::storage::postgres {

inline constexpr std::chrono::seconds lease_time(5);

/// The greeting for a connection that is to be notified of the games that others take from a node.
std::string listen_for_claims(std::int64_t node);

void renew_lease(Connection& database, std::int64_t node);
void end_lease(Connection& database, std::int64_t node);
void delete_lapsed_leases(Connection& database);
bool has_live_leases(Connection& database);

struct WantedGame {
  std::string game_id;
  Claim how;
};

/// The epoch of each that the node has got. Each is for a different game.
std::vector<std::optional<std::uint64_t>> claim_games(Connection& database,
                                                      std::span<const WantedGame* const> games,
                                                      std::int64_t node);
std::optional<std::uint64_t> select_epoch(Connection& database, const std::string& game_id,
                                          std::int64_t node);
/// Whether the entry's game is there, but not under that node and the entry's epoch.
bool is_outdated(Connection& database, const Entry& entry, std::int64_t node);

Deadlines select_own_deadlines(Connection& database, std::int64_t node);
/// The most urgent of those that are about to fall due, in games that no live node holds.
Deadlines select_orphans(Connection& database);

}  // namespace vedette::storage::postgres
