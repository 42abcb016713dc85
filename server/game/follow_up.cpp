// LiveGame's work that no client asks for.

#include "server/game/game_clock.hpp"
#include "server/game/live_game.hpp"

namespace vedette::host {

// NOLINTBEGIN(misc-no-recursion): a task that follow_up starts cannot go on until it has returned

void LiveGame::wake() {
  shared_.shard.spawn(heed_alarm(shared_from_this(), shared_.shard.loop.now()));
}

void LiveGame::follow_up(Time start) {
  if (!shared_.store.is_loaded()) return;
  const Game& game = shared_.game();
  if (!bots_are_playing_ && shared_.store.has_bots() && awaited_bot(game, shared_.store.access())) {
    bots_are_playing_ = true;
    shared_.shard.spawn(play_bots(shared_from_this(), start));
  }
  const std::pair progress(game.truth().moment().turn, game.is_over());
  if (std::exchange(shown_for_, progress) == progress) return;
  for (const std::shared_ptr<Client>& spectator : shared_.audience.delayed()) {
    shared_.shard.spawn(show_next_turn(shared_from_this(), spectator, start));
  }
}

Task<> LiveGame::heed_alarm(std::shared_ptr<LiveGame> /*self*/, Time start) {
  AsyncMutex::Lock lock = co_await shared_.mutex.lock(start);
  co_await guarded(catch_up_with_clock(start), lock, start, nullptr);
}

Task<> LiveGame::catch_up_with_clock(Time start) {
  // An alarm may not take the game from another server: it could predate the move.
  co_await shared_.open(start, storage::Claim::if_free);
  const bool can_store = co_await run_out_clock(shared_, start);
  if (!can_store) co_return;
  wind_alarm(shared_);
  follow_up(start);
}

Task<> LiveGame::play_bots(std::shared_ptr<LiveGame> /*self*/, Time start) {
  AsyncMutex::Lock lock = co_await shared_.mutex.lock(start);
  co_await guarded(play_rounds(lock, start), lock, start, nullptr);
  bots_are_playing_ = false;
}

Task<> LiveGame::play_rounds(AsyncMutex::Lock& lock, Time start) {
  if (!shared_.store.is_loaded()) co_await shared_.open(start, storage::Claim::if_free);
  while (awaited_bot(shared_.game(), shared_.store.access())) {
    const std::optional<Time> end = co_await bot_turn_.play_round(shared_, lock, start);
    if (!end) co_return;
    follow_up(start = *end);
  }
}

// NOLINTEND(misc-no-recursion)

Task<> LiveGame::show_next_turn(std::shared_ptr<LiveGame> /*self*/,
                                std::shared_ptr<Client> spectator, Time start) {
  AsyncMutex::Lock lock;
  co_await guarded(advance(*spectator, start), lock, start, spectator.get());
}

/// It starts while the game's lock is held, and looks at the game only before it first waits.
Task<> LiveGame::advance(Client& spectator, Time start) {
  const GalleryScene scene(shared_.game());
  const StoredHistory history = shared_.store.history();
  const AsyncMutex::Lock turn = co_await link_of(spectator).reading.lock();
  Frames frames = co_await shared_.shard.on_pool([&] {
    return encode(advance_gallery(scene, history, spectator.delay_turns, spectator.shown),
                  spectator.encoding);
  });
  for (std::string& frame : frames) spectator.tell(start, std::move(frame));
}

}  // namespace vedette::host
