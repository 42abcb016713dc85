#pragma once

#include <functional>
#include <optional>
#include <string>

#include "rules/umpire/game.hpp"
#include "server/game/shard.hpp"
#include "storage/leases.hpp"

namespace vedette::host {

using History = std::shared_ptr<const record::Archive>;

enum class StoreFailure : std::uint8_t {
  /// A storage failure or an internal error. A retry may succeed.
  transient,
  damaged,
  deleted,
  /// Another server has taken the game.
  moved,
};

/// One game in memory, and its journal. Each call ends on the shard's thread, by calling either
/// `then` or the failure handler. Exceptions from `then` also go to the failure handler.
class GameStore {
 public:
  using Fail = std::function<void(StoreFailure, std::string_view reason)>;

  GameStore(Shard& shard, std::string id, Fail fail)
      : shard_(shard), id_(std::move(id)), fail_(std::move(fail)) {}

  const std::string& id() const { return id_; }
  bool is_loaded() const { return game_.has_value(); }
  Game& game() { return *game_; }
  /// The game in memory is ahead of its journal, so nothing of it may be sent.
  bool is_committing() const { return is_committing_; }
  const storage::Access& access() const { return access_; }

  /// Falls back to the opening if the latest checkpoint is damaged. If servers share the journal,
  /// it claims the game first.
  void load(storage::Claim how, std::function<void()> then);
  /// Reports whether this server still holds the game's lease, so that its copy is current.
  void check_lease(std::function<void(bool is_held)> then);
  /// Drops the copy in memory, which may have uncommitted changes.
  void forget() {
    game_.reset();
    is_committing_ = false;
  }
  /// Like `forget`, for when no client stays connected, so the next load may find a longer journal.
  void start_over() {
    forget();
    is_retrying_ = false;
  }

  void read_history(std::function<void(const History&)> then);
  void find_order(SeatIndex seat, const std::string& order_id,
                  std::function<void(const std::optional<record::Entry>&)> then);
  /// Stores an entry already applied in memory. If that is refused, the copy in memory is dropped.
  /// `has_a_new_id` guarantees an unused order id. `then` gets the entry without its updates.
  void commit(record::Entry entry, bool has_a_new_id, std::optional<storage::Access> access,
              std::function<void(const record::Entry&, bool kept)> then);

  /// Sends exceptions to the failure handler, so that damage or a bug stops only this game.
  template <class Step>
  void guarded(Step step) {
    try {
      step();
    } catch (const storage::Damage& damage) {
      fail_(StoreFailure::damaged, damage.what());
    } catch (const std::exception& error) {
      fail_(StoreFailure::transient, error.what());
    }
  }

  /// Calls `then(work())`. Costly work runs on the pool, with exclusive use of the game.
  template <class Work, class Then>
  void run_work(bool is_costly, Work work, Then then) {
    if (!is_costly) {
      then(work());
      return;
    }
    shard_.in_background(std::move(work), [this, then = std::move(then)](auto attempt) {
      this->guarded([&] { then(attempt.take()); });
    });
  }

 private:
  /// The turn, and whether the game is over. The stored summary is rewritten when these change.
  using Progress = std::pair<std::uint32_t, bool>;
  static Progress progress_of(const Game& game) {
    return {game.truth().moment().turn, game.is_over()};
  }

  void load_claimed(std::function<void()> then);
  void load_from(storage::From from, std::function<void()> then);
  void adopt(Game game, const storage::StoredGame& stored, storage::From from);
  /// If the game is damaged and `from` is not the opening, `then` gets null.
  void read(storage::From from,
            std::function<void(std::shared_ptr<const storage::StoredGame>)> then);

  template <class Result, class Handler>
  storage::Reply<Result> when_done(Handler handler) {
    return shard_.here<Result>([this, handler = std::move(handler)](Result result) {
      guarded([&] { handler(std::move(result)); });
    });
  }

  Shard& shard_;
  std::string id_;
  Fail fail_;
  std::optional<Game> game_;
  storage::Access access_;
  std::uint64_t position_ = 0;
  std::uint64_t epoch_ = 0;
  /// A commit was refused, so the reload must end at `position_`, where the connected clients are.
  bool is_retrying_ = false;
  bool is_committing_ = false;
  bool needs_checkpoint_ = false;
  std::int64_t deadline_ms_ = 0;
  Progress progress_;
};

}  // namespace vedette::host
