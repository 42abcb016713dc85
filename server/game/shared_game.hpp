#pragma once

#include <functional>
#include <vector>

#include "server/game/game_store.hpp"
#include "server/session/audience.hpp"

namespace vedette::host {

/// How long until work that no client asks for is tried again, after storage has failed it.
inline constexpr std::int64_t retry_ms = 30'000;

/// What has been done to the game in memory, and is yet to be stored.
struct Change {
  explicit Change(EncodedEntry entry) { entries.push_back(std::move(entry)); }
  explicit Change(record::Entry entry) : Change(EncodedEntry(std::move(entry))) {}
  explicit Change(std::vector<EncodedEntry> its_entries) : entries(std::move(its_entries)) {}

  std::vector<EncodedEntry> entries;
  /// Set if the tokens or webhooks change.
  std::optional<storage::Access> access;
  /// Set if more changes in the seating than follows from the game and its access.
  std::function<void(record::Seating&)> reseat;
  Sender sender;
};

/// What a game's requests, its clock and its bots share. Whoever holds `mutex` finds the game in
/// memory just as it is in the journal, and leaves it so. The members below need that lock, and
/// take the `start` of the work in hand, from which its frames are timed.
struct SharedGame {
  SharedGame(Shard& its_shard, std::string id)
      : shard(its_shard), store(its_shard, std::move(id)), mutex(its_shard.loop) {}

  Game& game() { return store.game(); }
  /// The stored one, brought up to date, or a new one if the game has none.
  record::Seating current_seating();

  /// Makes sure that the game is in memory, and is this server's. A claim `from_anyone` takes it
  /// back from another server, once the clients here have been told to reconnect.
  Task<> open(Time start, storage::Claim how);
  /// Runs `make()` on the pool, commits its change, and only then sends what came of it. Returns
  /// false if storage refuses it, and then the game has to be opened again.
  Task<bool> commit(Time start, std::function<Change()> make);
  /// After a failure the journal's state is unknown, so every client is disconnected, to resume
  /// from the journal later. So is `asker`, which is null for work that no client asked for.
  void abandon(Time start, const std::exception_ptr& failure, Client* asker);

  Shard& shard;
  GameStore store;
  Audience audience;
  AsyncMutex mutex;
};

}  // namespace vedette::host
