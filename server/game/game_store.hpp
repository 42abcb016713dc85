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
  /// Storage failed, or we did. It may go better next time.
  passing,
  damaged,
  deleted,
  /// Another server has taken the game.
  moved,
};

/// One game in memory, and its journal. Each call ends, on the shard's thread, in either `then` or
/// the failure handler, which also gets whatever `then` throws.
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

  /// If the latest checkpoint is damaged, it starts from the opening. Where servers share the
  /// journal, it claims the game first.
  void load(storage::Claim how, std::function<void()> then);
  /// Says whether the game in memory is still this server's, and so is the true one.
  void check_lease(std::function<void(bool is_held)> then);
  /// Drops the copy in memory, which may hold what was never stored.
  void forget() {
    game_.reset();
    is_committing_ = false;
  }
  /// The same, when nobody is connected any more, so that the journal may have gone on.
  void start_over() {
    forget();
    is_retrying_ = false;
  }

  void read_history(std::function<void(const History&)> then);
  void find_order(SeatIndex seat, const std::string& order_id,
                  std::function<void(const std::optional<record::Entry>&)> then);
  /// For an entry that the game in memory already has. If it is not kept, the game is forgotten.
  /// `has_a_new_id` vouches for its order's id. `then` gets the entry without its updates.
  void commit(record::Entry entry, bool has_a_new_id, std::optional<storage::Access> access,
              std::function<void(const record::Entry&, bool kept)> then);

  /// A damaged game, or a fault of ours, stops this game and no other.
  template <class Step>
  void guarded(Step step) {
    try {
      step();
    } catch (const storage::Damage& damage) {
      fail_(StoreFailure::damaged, damage.what());
    } catch (const std::exception& error) {
      fail_(StoreFailure::passing, error.what());
    }
  }

  /// Calls `then(work())`. Costly work is done in the background, and has the game to itself.
  template <class Work, class Then>
  void work_out(bool is_costly, Work work, Then then) {
    if (!is_costly) {
      then(work());
      return;
    }
    shard_.in_background(std::move(work), [this, then = std::move(then)](auto attempt) {
      this->guarded([&] { then(attempt.take()); });
    });
  }

 private:
  /// The turn, and whether the game is over: what its stored summary follows.
  using Progress = std::pair<std::uint32_t, bool>;
  static Progress progress_of(const Game& game) {
    return {game.truth().moment().turn, game.is_over()};
  }

  void load_claimed(std::function<void()> then);
  void load_from(storage::From from, std::function<void()> then);
  void adopt(Game game, const storage::StoredGame& stored, storage::From from);
  /// Gives `then` a game that is null if it is damaged and `from` is not the opening.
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
  /// A commit was refused, so those connected still have the game as of `position_`.
  bool is_retrying_ = false;
  bool is_committing_ = false;
  bool needs_checkpoint_ = false;
  std::int64_t deadline_ms_ = 0;
  Progress progress_;
};

}  // namespace vedette::host
