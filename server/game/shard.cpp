#include "server/game/shard.hpp"

#include <typeinfo>

#include "server/ops/log.hpp"

namespace vedette::host {

void Shard::spawn(Task<> task) {
  const auto running = tasks_.insert(tasks_.end(), std::move(task));
  running->start([this, running] {
    try {
      running->await_resume();
    } catch (const std::exception& error) {
      // Log only the type: the message might name a hidden unit.
      logging::write(logging::Level::error, "request_failed", {{"type", typeid(error).name()}});
    }
    tasks_.erase(running);
  });
}

std::int64_t Shard::wall_clock_ms_at(Time time) const {
  const auto wall = std::chrono::system_clock::now() + (time - loop.now());
  return std::chrono::floor<std::chrono::milliseconds>(wall.time_since_epoch()).count();
}

void Shard::send_to_pool(std::function<void()> task) const {
  if (for_the_pool_.empty()) {
    loop.post([this] {
      for (std::function<void()>& each : std::exchange(for_the_pool_, {}))
        host.pool(std::move(each));
    });
  }
  for_the_pool_.push_back(std::move(task));
}

void Shard::append(storage::Entry&& entry, storage::Reply<storage::Outcome> reply) {
  if (appends_.empty()) {
    // Entries are large to move, and the next batch is likely to be as long as the last.
    appends_.reserve(last_batch_size_);
    loop.post([this] {
      last_batch_size_ = appends_.size();
      host.journal.append_all(std::exchange(appends_, {}));
    });
  }
  appends_.emplace_back(std::move(entry), std::move(reply));
}

}  // namespace vedette::host
