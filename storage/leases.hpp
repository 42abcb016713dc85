#pragma once

// Leases record which server holds each game in a shared database. Every claim starts a new epoch,
// and an append commits only under the latest, so a claim also fences off any append in flight.

#include "storage/journal.hpp"

namespace vedette::storage {

enum class Claim : std::uint8_t {
  /// Succeeds unless another server holds the game with a live lease.
  if_free,
  /// Takes the game even from a live holder, which is notified afterwards.
  from_anyone,
};

/// Callbacks that run on one of the journal's threads, and must not block.
struct LeaseWatcher {
  /// Another server has claimed that game.
  std::function<void(const std::string& game_id)> taken;
  /// A player no longer has the key with that hash, which is in hexadecimal.
  std::function<void(const std::string& key_hash)> revoked;
  /// Some of those notifications may have been missed.
  std::function<void()> in_doubt;
  /// These games have deadlines, and perhaps no server has an alarm set for them.
  std::function<void(const Deadlines&)> unattended;
};

/// A server holds each game that it creates, at epoch 0. Replies work as in Journal.
class Leases {
 public:
  virtual ~Leases() = default;

  /// Both reply with the game's epoch, if this server holds the game.
  virtual void claim(std::string game_id, Claim how, Reply<Lookup<std::uint64_t>> reply) = 0;
  virtual void find_epoch(std::string game_id, Reply<Lookup<std::uint64_t>> reply) = 0;

  /// Call it at most once.
  virtual void watch(LeaseWatcher watcher) = 0;
};

}  // namespace vedette::storage
