#pragma once

#include "server/game/async_mutex.hpp"
#include "server/game/host.hpp"
#include "server/game/shard.hpp"
#include "server/http/exports.hpp"
#include "server/session/pacer.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {

/// One download by a known link.
struct Transfer {
  Transfer(Shard& its_shard, std::string its_game_id, Holder holder)
      : shard(its_shard),
        game_id(std::move(its_game_id)),
        asker{holder.seat, holder.kind != Holder::Kind::spectators},
        link(game_id + " " + std::to_string(holder.number())),
        turns(shard.downloads[link].lock()) {
    if (!turns) shard.downloads[link] = turns = std::make_shared<AsyncMutex>(shard.loop);
  }
  Transfer(const Transfer&) = delete;
  ~Transfer() {
    if (turns.use_count() == 1) shard.downloads.erase(link);
  }

  /// A link's downloads take turns, and each is timed from the start of its own.
  Task<AsyncMutex::Lock> take_turn() {
    AsyncMutex::Lock turn = co_await turns->lock();
    start = shard.loop.now();
    co_return turn;
  }

  /// Waits until the time since `start` shows no more than a seat's frames do of the work so far.
  TimerAwaiter hide_work() const {
    return shard.sleep_until(coarse_time_after(start, delay, shard.loop.now()));
  }

  Shard& shard;
  std::string game_id;
  Asker asker;
  std::string link;
  std::shared_ptr<AsyncMutex> turns;
  Time start;
  Duration delay = shard.host.settings.answer_delay;
  std::unique_ptr<ExportStream> stream;
};

Task<storage::StoredGame> load_game(const Transfer& transfer, storage::From from);

}  // namespace vedette::host
