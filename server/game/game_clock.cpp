#include "server/game/game_clock.hpp"

namespace vedette::host {
namespace {

/// An entry's time can set a deadline, which all are told. So it shows a wait for the lock, or for
/// the game to load, only as coarsely as a frame does, and yet that wait is not taken from the next
/// player.
std::int64_t time_for_an_entry(const SharedGame& shared, Time start) {
  const Duration delay = shared.store.answer_delay();
  if (delay == Duration::zero()) return wall_clock_ms();
  return shared.shard.wall_clock_ms_at(coarse_time_after(start, delay, shared.shard.loop.now()) -
                                       delay);
}

}  // namespace

Task<bool> run_out_clock(SharedGame& shared, Time start) {
  const std::optional<std::int64_t> due_ms = shared.game().deadline_ms();
  if (!due_ms || *due_ms > shared.shard.wall_clock_ms_at(start)) co_return true;
  const std::int64_t now_ms = std::max(*due_ms, time_for_an_entry(shared, start));
  const auto time_out = [&] { return Change(shared.game().time_out(now_ms)); };
  const bool is_kept = co_await shared.commit(start, time_out);
  if (is_kept) co_return true;
  shared.shard.host.alarms.set(shared.store.id(), wall_clock_ms() + retry_ms);
  co_await shared.open(start, storage::Claim::if_free);
  co_return false;
}

std::int64_t time_for_an_order(SharedGame& shared, Time start) {
  const std::int64_t now_ms = time_for_an_entry(shared, start);
  const std::optional<std::int64_t> due_ms = shared.game().deadline_ms();
  return due_ms ? std::min(now_ms, *due_ms - 1) : now_ms;
}

void wind_alarm(SharedGame& shared) {
  if (const auto due_ms = shared.game().deadline_ms())
    shared.shard.host.alarms.set(shared.store.id(), *due_ms);
}

}  // namespace vedette::host
