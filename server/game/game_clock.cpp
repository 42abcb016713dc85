#include "server/game/game_clock.hpp"

namespace vedette::host {

Task<bool> run_out_clock(SharedGame& shared, Time start) {
  const std::optional<std::int64_t> due_ms = shared.game().deadline_ms();
  if (!due_ms) co_return true;
  const std::int64_t now_ms = shared.shard.wall_clock_ms_at(start);
  if (*due_ms > now_ms) co_return true;
  const auto time_out = [&] { return Change(shared.game().time_out(now_ms)); };
  const bool is_kept = co_await shared.commit(start, time_out);
  if (is_kept) co_return true;
  shared.shard.host.alarms.set(shared.store.id(), wall_clock_ms() + retry_ms);
  co_await shared.open(start, storage::Claim::if_free);
  co_return false;
}

void wind_alarm(SharedGame& shared) {
  if (const auto due_ms = shared.game().deadline_ms())
    shared.shard.host.alarms.set(shared.store.id(), *due_ms);
}

}  // namespace vedette::host
