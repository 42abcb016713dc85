#pragma once

#include <list>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "server/game/async_mutex.hpp"
#include "server/game/host.hpp"
#include "server/game/task.hpp"
#include "server/session/pacer.hpp"

namespace vedette::host {

class LiveGame;
struct Client;

/// Awaits what `start(reply)` passes to `reply`, from any thread, and resumes on the loop's.
template <class Result, class Start>
struct CallbackAwaiter : std::suspend_always {
  CallbackAwaiter(const net::EventLoop& its_loop, Start its_start)
      : loop(its_loop), start(its_start) {}

  void await_suspend(std::coroutine_handle<> waiter) {
    start([this, waiter](Result given) {
      result.emplace(std::move(given));
      loop.post([waiter] { waiter.resume(); });
    });
  }
  Result await_resume() { return std::move(*result); }

  const net::EventLoop& loop;
  Start start;
  std::optional<Result> result;
};

struct TimerAwaiter {
  bool await_ready() const { return time <= loop.now(); }
  void await_suspend(std::coroutine_handle<> waiter) const {
    loop.post_at(time, {}, [waiter] { waiter.resume(); });
  }
  void await_resume() const {}

  const net::EventLoop& loop;
  Time time;
};

/// One thread's share of the games, and the ways in which its work waits for other threads.
struct Shard {
  template <class Work>
  struct [[nodiscard]] PoolAwaiter : std::suspend_always {
    PoolAwaiter(const Shard& its_shard, Work its_work)
        : shard(its_shard), work(std::move(its_work)) {}

    void await_suspend(std::coroutine_handle<> waiter) {
      shard.send_to_pool([this, waiter] {
        try {
          result.value.emplace(work());
        } catch (const std::exception&) {
          result.thrown = std::current_exception();
        }
        shard.loop.post([waiter] { waiter.resume(); });
      });
    }
    auto await_resume() { return result.take(); }

    const Shard& shard;
    Work work;
    TaskResult<std::invoke_result_t<Work>> result;
  };

  Shard(Host& its_host, net::EventLoop its_loop) : host(its_host), loop(std::move(its_loop)) {}

  /// Runs a coroutine that nothing awaits. What it throws is logged.
  void spawn(Task<> task);
  TimerAwaiter sleep_until(Time time) const { return {loop, time}; }
  /// The wall clock's time at a moment in the recent past or the near future.
  std::int64_t wall_clock_ms_at(Time time) const;

  /// Passes the entry to the journal once this thread has run all its ready handlers, so that a
  /// busy thread's entries share a commit, and an idle thread's do not wait.
  void append(storage::Entry&& entry, storage::Reply<storage::Outcome> reply);

  template <class Result, class Start>
  CallbackAwaiter<Result, Start> reply_to(Start start) const {
    return {loop, start};
  }

  /// Awaits one of the journal's reads.
  template <class Value, class Start>
  auto look_up(Start start) const {
    return reply_to<storage::Lookup<Value>>(start);
  }

  /// Runs `work()` on the pool, so that other games go on meanwhile.
  template <class Work>
  PoolAwaiter<Work> on_pool(Work work) const {
    return {*this, std::move(work)};
  }

  Host& host;
  net::EventLoop loop;
  /// A game stays in memory for as long as a connection or a task has a reference to it.
  std::unordered_map<std::string, std::weak_ptr<LiveGame>> games;
  /// The connections that have given a device's key, by its hash in hexadecimal.
  std::multimap<std::string, std::shared_ptr<Client>> devices;
  /// The ids of the games that were found to be damaged.
  std::unordered_set<std::string> set_aside;
  /// One for each link that has downloads under way, which take turns on the pool.
  std::unordered_map<std::string, std::weak_ptr<AsyncMutex>> downloads;
  AsyncMutex tile_cutting{loop};
  /// The whole maps that are being sent, by id, so that many downloads hold only one copy.
  std::unordered_map<std::string, std::weak_ptr<const std::string>> maps_being_sent;
  AsyncMutex map_loading{loop};

 private:
  /// In batches, as with `append`.
  void send_to_pool(std::function<void()> task) const;

  mutable std::vector<std::function<void()>> for_the_pool_;
  std::vector<storage::Append> appends_;
  std::size_t last_batch_size_ = 0;
  /// Last, since those that never finish are destroyed with the shard, and may use the rest.
  std::list<Task<>> tasks_;
};

}  // namespace vedette::host
