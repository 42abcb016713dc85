#include "server/game/bot_turn.hpp"

#include "server/game/game_clock.hpp"
#include "server/ops/log.hpp"

namespace vedette::host {
namespace {

constexpr std::chrono::milliseconds usual_thinking_time(320);
constexpr std::chrono::milliseconds least_thinking_time(20);
constexpr int most_doublings = 5;

}  // namespace

Duration BotTurn::thinking_time(SharedGame& shared, Time start) const {
  const std::chrono::milliseconds time = usual_thinking_time * (1 << doublings_);
  const std::optional<std::int64_t> due_ms = shared.game().deadline_ms();
  if (!due_ms) return time;
  // What has been thought of must be played before the clock runs out.
  const std::chrono::milliseconds left(*due_ms - shared.shard.wall_clock_ms_at(start));
  return std::clamp(left / 2, least_thinking_time, time);
}

Task<std::optional<Time>> BotTurn::play_round(SharedGame& shared, AsyncMutex::Lock& lock,
                                              Time start) {
  const Shard& shard = shared.shard;
  const storage::Access access = shared.store.access();
  const bool hides_its_work =
      shared.store.answer_delay() > Duration::zero() && has_other_players(shared.game(), access);
  const Duration time = thinking_time(shared, start);
  std::int64_t end_ms = shard.wall_clock_ms_at(start + time);
  auto copy = co_await shard.on_pool([&] { return std::make_unique<Game>(shared.game()); });
  lock.reset();

  const auto must_stop = [&] {
    return shard.loop.now() > start + time * 3 / 4 || shard.host.is_stopping;
  };
  const Rehearsal rehearsal = co_await shard.on_pool([&] {
    const std::unique_ptr<Game> stage = std::move(copy);
    return bots_.rehearse(*stage, access, end_ms, must_stop);
  });
  doublings_ = rehearsal.was_cut_short ? std::min(doublings_ + 1, most_doublings) : 0;
  const Time end =
      hides_its_work ? coarse_time_after(start, time, shard.loop.now()) : shard.loop.now();
  if (end != start + time) end_ms = shard.wall_clock_ms_at(end);
  co_await shard.sleep_until(end);

  lock = co_await shared.mutex.lock(end);
  if (rehearsal.steps.empty()) {
    logging::write(logging::Level::error, "bot_has_no_order", {{"game", shared.store.id()}});
    co_return std::nullopt;
  }
  co_await shared.open(end, storage::Claim::if_free);
  const auto give_orders = [&] {
    return Change(perform(rehearsal, shared.game(), shared.store.access(), end_ms));
  };
  bool is_kept = co_await run_out_clock(shared, end);
  if (is_kept) is_kept = co_await shared.commit(end, give_orders);
  if (is_kept) co_return end;
  shard.host.alarms.set(shared.store.id(), wall_clock_ms() + retry_ms);
  co_return std::nullopt;
}

}  // namespace vedette::host
