#pragma once

#include <functional>
#include <optional>
#include <string>

#include "rules/umpire/game.hpp"
#include "server/host/shard.hpp"

namespace vedette::host {

/// One game in memory, and its journal. Each call ends, on the shard's thread, in either `then` or
/// the failure handler, which also gets whatever `then` throws.
class Ledger {
 public:
  using Fail = std::function<void(std::string_view reason)>;

  Ledger(Shard& shard, std::string id, Fail fail)
      : shard_(shard), id_(std::move(id)), fail_(std::move(fail)) {}

  const std::string& id() const { return id_; }
  bool is_loaded() const { return game_.has_value(); }
  Game& game() { return *game_; }
  const storage::Access& access() const { return access_; }

  void load(std::function<void()> then);
  /// Drops the copy in memory, which may hold what was never stored.
  void forget() { game_.reset(); }

  void read_history(std::function<void(const record::Archive&)> then);
  void find_order(SeatIndex seat, const std::string& order_id,
                  std::function<void(const std::optional<record::Entry>&)> then);
  /// For an entry that the game in memory already has. If it is not kept, the game is forgotten.
  void commit(record::Entry entry, std::optional<storage::Access> access,
              std::function<void(const record::Entry&, bool kept)> then);

  /// A damaged game, or a fault of ours, stops this game and no other.
  template <class Step>
  void guarded(Step step) {
    try {
      step();
    } catch (const std::exception& error) {
      fail_(error.what());
    }
  }

 private:
  /// The turn, and whether the game is over: what its stored summary follows.
  using Progress = std::pair<std::uint32_t, bool>;
  static Progress progress_of(const Game& game) {
    return {game.truth().moment().turn, game.is_over()};
  }

  template <class Result, class Handler>
  storage::Reply<Result> when_done(Handler handler) {
    return shard_.here<Result>([this, handler = std::move(handler)](const Result& result) {
      guarded([&] { handler(result); });
    });
  }

  Shard& shard_;
  std::string id_;
  Fail fail_;
  std::optional<Game> game_;
  storage::Access access_;
  std::uint64_t position_ = 0;
  std::int64_t deadline_ms_ = 0;
  Progress progress_;
};

}  // namespace vedette::host
