#include "server/players/accounts.hpp"

#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

using storage::PlayerTables;

constexpr int most_tries_at_a_change = 10;

std::optional<Account> account_in(const std::optional<storage::StoredPlayer>& stored) {
  return stored ? std::optional(Account(*stored)) : std::nullopt;
}

/// Other nodes hear of it from the database.
void close_devices_of(const Host& host, const Account& before, const std::set<std::string>& kept) {
  for (const record::Secret& secret : before.data.secrets()) {
    if (secret.has_device() && !kept.contains(secret.hash()))
      host.close_devices(hexadecimal(secret.hash()));
  }
}

Task<Account> known_account(const Shard& shard, std::string id) {
  std::optional<Account> account = co_await account_by_id(shard, std::move(id));
  if (!account) throw Denied(404, "there is no such player");
  co_return std::move(*account);
}

}  // namespace

Task<std::optional<Account>> account_by_id(const Shard& shard, std::string id) {
  const auto stored =
      co_await read_players(shard, [&](PlayerTables& tables) { return tables.find_player(id); });
  co_return account_in(stored);
}

Task<std::optional<Account>> account_by_hash(const Shard& shard, std::string key_hash) {
  const auto stored = co_await read_players(
      shard, [&](PlayerTables& tables) { return tables.find_player_by_key(key_hash); });
  co_return account_in(stored);
}

Task<std::optional<Account>> account_of_device(const Shard& shard, std::string key) {
  std::optional<Account> account = co_await account_by_hash(shard, hash_of_token(key));
  if (account && !account->has(record::SECRET_KIND_DEVICE, key)) account.reset();
  co_return account;
}

Task<Account> signed_in(const Shard& shard, std::string key) {
  std::optional<Account> account = co_await account_of_device(shard, std::move(key));
  if (account) co_return std::move(*account);
  throw Denied(401,
               "this needs the key of a device that is signed in, as Authorization: Bearer KEY");
}

Task<bool> save_account(const Shard& shard, Account& account) {
  const storage::StoredPlayer stored = account.to_store();
  const std::set<std::string> hashes = account.key_hashes();
  const bool is_stored = co_await write_players(
      shard, [&](PlayerTables& tables) { return tables.put_player(stored, hashes, account.mail); });
  if (is_stored) ++account.version;
  co_return is_stored;
}

Task<bool> delete_account(const Shard& shard, const Account& account) {
  const storage::StoredPlayer stored = account.to_store();
  const bool is_deleted = co_await write_players(
      shard, [&](PlayerTables& tables) { return tables.delete_player(stored); });
  if (is_deleted) close_devices_of(shard.host, account, {});
  co_return is_deleted;
}

Task<Account> change_account(Shard& shard, std::function<Task<Account>()> find,
                             std::function<void(Account&)> change) {
  for (int tries = 0; tries < most_tries_at_a_change; ++tries) {
    const Account before = co_await find();
    Account account = before;
    change(account);
    const bool is_stored = co_await save_account(shard, account);
    if (!is_stored) continue;
    close_devices_of(shard.host, before, account.key_hashes());
    if (!account.mail.empty()) shard.host.look_for_notices(wall_clock_ms());
    co_return account;
  }
  throw Denied(503, "other changes to this player kept coming first; try again");
}

Task<Account> change_own_account(Shard& shard, std::string key,
                                 std::function<void(Account&)> change) {
  const auto find = [&] { return signed_in(shard, key); };
  co_return co_await change_account(shard, find, std::move(change));
}

Task<Account> change_account_by_id(Shard& shard, std::string id,
                                   std::function<void(Account&)> change) {
  const auto find = [&] { return known_account(shard, id); };
  co_return co_await change_account(shard, find, std::move(change));
}

Task<std::optional<Holding>> holding_in(const Shard& shard, std::string game_id,
                                        std::string token) {
  std::string player;
  if (is_device_key(token)) {
    const std::optional<Account> account = co_await account_of_device(shard, token);
    // A seat's own token could once be anything, so it may only look like a key.
    if (account) player = account->id;
  }
  const std::string stored = player.empty() ? hash_of_token(token) : player;
  const auto lookup = co_await shard.look_up<std::uint32_t>(
      [&](auto reply) { shard.host.journal.find_holder(game_id, stored, reply); });
  if (lookup.failed) throw Denied(503, "the server cannot read the game");
  if (!lookup.found) co_return std::nullopt;
  co_return Holding{Holder::from_number(*lookup.found), std::move(player)};
}

Task<bool> is_allowed(const Shard& shard, const char* what, std::string whom, std::uint64_t most) {
  // So that the table names nobody's address.
  const std::string key = hash_of_token(what + (" " + whom));
  const std::int64_t now_ms = wall_clock_ms();
  co_return co_await write_players(shard, [&](PlayerTables& tables) {
    return tables.spend(key, static_cast<std::int64_t>(most), now_ms, now_ms + an_hour_ms);
  });
}

}  // namespace vedette::host
