#pragma once

// The SQL for leases. All times are by the database's clock. Each function may throw Error.

#include <span>

#include "storage/leases.hpp"
#include "storage/postgres/connection.hpp"

namespace vedette::storage::postgres {

inline constexpr std::chrono::seconds lease_time(5);

/// SQL that subscribes a connection to notifications of the games that others take from `node`, and
/// of revoked keys.
std::string listen_for_claims(std::int64_t node);

void renew_lease(Connection& database, std::int64_t node);
void end_lease(Connection& database, std::int64_t node);
void delete_lapsed_leases(Connection& database);
bool has_live_leases(Connection& database);

struct WantedGame {
  std::string game_id;
  Claim how;
};

/// Returns the new epoch of each game that the node got. No game may be listed twice.
std::vector<std::optional<std::uint64_t>> claim_games(Connection& database,
                                                      std::span<const WantedGame* const> games,
                                                      std::int64_t node);
std::optional<std::uint64_t> select_epoch(Connection& database, const std::string& game_id,
                                          std::int64_t node);
/// Whether the entry's game exists, but is no longer held by `node` at the entry's epoch.
bool is_outdated(Connection& database, const Entry& entry, std::int64_t node);

Deadlines select_own_deadlines(Connection& database, std::int64_t node);
/// The earliest deadlines that are about to fall due in games that no live node holds.
Deadlines select_orphans(Connection& database);

}  // namespace vedette::storage::postgres
