#include "server/game/shard.hpp"

#include <typeinfo>

#include "server/ops/log.hpp"

namespace vedette::host {
namespace {

struct TimerAwaiter : std::suspend_always {
  void await_suspend(std::coroutine_handle<> waiter) const {
    loop.post_at(time, {}, [waiter] { waiter.resume(); });
  }

  const net::EventLoop& loop;
  Time time;
};

}  // namespace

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

Task<> Shard::sleep_until(Time time) const {
  const TimerAwaiter timer{{}, loop, time};
  if (time > loop.now()) co_await timer;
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

void Shard::append(storage::Entry entry, storage::Reply<storage::Outcome> reply) {
  if (appends_.empty()) loop.post([this] { host.journal.append_all(std::exchange(appends_, {})); });
  appends_.push_back({std::move(entry), std::move(reply)});
}

}  // namespace vedette::host
