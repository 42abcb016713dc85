#pragma once

#include <optional>
#include <span>
#include <string>

#include "rules/umpire/game.hpp"
#include "server/game/lease.hpp"
#include "server/game/stored_history.hpp"
#include "vedette/journal/v1/players.pb.h"

namespace vedette::host {

/// One game in memory, and its journal. Its tasks throw what store_failure.hpp lists.
class GameStore {
 public:
  GameStore(Shard& shard, std::string id) : shard_(shard), id_(std::move(id)), lease_(shard, id_) {}
  GameStore(const GameStore&) = delete;
  ~GameStore() { forget(); }

  const std::string& id() const { return id_; }
  const Lease& lease() const { return lease_; }
  bool is_loaded() const { return game_ != nullptr; }
  Game& game() { return *game_; }
  const storage::Access& access() const { return access_; }
  bool has_bots() const { return has_bots_; }
  /// Null if the game has none.
  const record::Seating* seating() const { return seating_.get(); }
  /// For this game's seats. It is the server's, unless the game was made to have none.
  Duration answer_delay() const;
  /// All that has been committed so far.
  StoredHistory history() const { return {shard_.host.journal, id_, position_}; }

  /// Claims the game and reads it. It falls back to the opening if the latest checkpoint is
  /// damaged.
  Task<> load(storage::Claim how);
  /// Drops the copy in memory, which may have uncommitted changes.
  void forget();
  /// Like `forget`, for when no client stays connected, so the next load may find a longer journal.
  void start_over() {
    forget();
    is_retrying_ = false;
  }

  /// The entry of an order that the seat has given before.
  Task<std::optional<record::Entry>> find_order(SeatIndex seat, const std::string& order_id);

  /// What to store for entries that have been applied in memory, whose order ids are new. It may
  /// make a checkpoint, so call it on the pool.
  storage::Entry prepare(std::span<const EncodedEntry> entries,
                         std::optional<storage::Access> access);
  /// Adds the seating to the entry, if it has changed. Like the game, it is changed in memory
  /// first.
  void prepare_seating(record::Seating seating, storage::Entry& entry);
  /// Returns whether it was kept. If it was not, the copy in memory is dropped.
  Task<bool> commit(storage::Entry&& entry);

 private:
  /// The turn, and whether the game is over. The stored summary is rewritten when these change.
  using Progress = std::pair<std::uint32_t, bool>;
  static Progress progress_of(const Game& game) {
    return {game.truth().moment().turn, game.is_over()};
  }

  void set_access(storage::Access access);
  Task<> load_from(storage::From from);

  Shard& shard_;
  std::string id_;
  Lease lease_;
  std::shared_ptr<Game> game_;
  storage::Access access_;
  std::unique_ptr<record::Seating> seating_;
  bool has_bots_ = false;
  bool answers_at_once_ = false;
  std::uint64_t position_ = 0;
  /// A commit was refused, so the reload must end at `position_`, where the connected clients are.
  bool is_retrying_ = false;
  SinceCheckpoint since_checkpoint_;
  bool needs_checkpoint_ = false;
  std::int64_t deadline_ms_ = 0;
  Progress progress_;
};

}  // namespace vedette::host
