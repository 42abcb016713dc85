#pragma once

// Finding and changing stored players. Each task throws Denied if storage fails.

#include "server/players/account.hpp"
#include "server/players/tables.hpp"
#include "server/session/links.hpp"

namespace vedette::host {

Task<std::optional<Account>> account_by_id(const Shard& shard, std::string id);
Task<std::optional<Account>> account_by_hash(const Shard& shard, std::string key_hash);
/// Nothing unless a device is signed in with this key.
Task<std::optional<Account>> account_of_device(const Shard& shard, std::string key);
/// The same, but throws Denied for nothing.
Task<Account> signed_in(const Shard& shard, std::string key);

/// Stores the next version. False if another change came first, or one of its keys is taken.
Task<bool> save_account(const Shard& shard, Account& account);
/// Likewise. `account` is as it was read.
Task<bool> delete_account(const Shard& shard, const Account& account);

/// Finds the player, changes it and stores it, and starts again if another change comes between.
/// Both functions may throw Denied.
Task<Account> change_account(Shard& shard, std::function<Task<Account>()> find,
                             std::function<void(Account&)> change);
/// For the player who is signed in with this key.
Task<Account> change_own_account(Shard& shard, std::string key,
                                 std::function<void(Account&)> change);
Task<Account> change_account_by_id(Shard& shard, std::string id,
                                   std::function<void(Account&)> change);

struct Holding {
  Holder holder;
  /// The player's id, if the token is a device's key.
  std::string player;
};

/// What a link's token or a device's key holds in that game. A device's may be only an offer.
Task<std::optional<Holding>> holding_in(const Shard& shard, std::string game_id, std::string token);

/// Counts one more of `what` for `whom`, on all nodes. False if the hour has had `most` already.
Task<bool> is_allowed(const Shard& shard, const char* what, std::string whom, std::uint64_t most);

}  // namespace vedette::host
