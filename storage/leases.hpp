#pragma once

// Which server holds each game, in a store that several share. Every claim starts a new epoch, and
// an append is kept only under the latest. So a claim also settles any append still under way.

#include "storage/journal.hpp"

namespace vedette::storage {

enum class Claim : std::uint8_t {
  /// Unless another server holds it, and has kept its lease alive.
  if_free,
  /// The holder is told afterwards.
  from_anyone,
};

/// These are called on a thread of the journal's, and must not block.
struct LeaseWatcher {
  /// Another server has claimed that game.
  std::function<void(const std::string& game_id)> taken;
  /// Word of some claims may have been missed.
  std::function<void()> in_doubt;
  /// These games need waking, and may have no server that will.
  std::function<void(const Deadlines&)> unattended;
};

/// A game that a server creates starts as its own, at epoch 0. Replies come as a Journal's do.
class Leases {
 public:
  virtual ~Leases() = default;

  /// Each finds the game's epoch, if this server holds the game.
  virtual void claim(std::string game_id, Claim how, Reply<Lookup<std::uint64_t>> reply) = 0;
  virtual void find_epoch(std::string game_id, Reply<Lookup<std::uint64_t>> reply) = 0;

  /// Call it at most once.
  virtual void watch(LeaseWatcher watcher) = 0;
};

}  // namespace vedette::storage
