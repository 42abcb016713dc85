#pragma once

#include <coroutine>
#include <map>
#include <memory>
#include <utility>

#include "server/net/event_loop.hpp"

namespace vedette::host {

/// Lets one thread's coroutines take turns, in the order of the times that they give.
class AsyncMutex {
 public:
  struct Unlock {
    void operator()(AsyncMutex* mutex) const { mutex->unlock(); }
  };
  /// Null while it is not held.
  using Lock = std::unique_ptr<AsyncMutex, Unlock>;

  struct Waiter {
    bool await_ready() const { return !std::exchange(mutex.is_locked_, true); }
    void await_suspend(std::coroutine_handle<> waiter) const {
      mutex.waiters_.emplace(since, waiter);
    }
    Lock await_resume() const { return Lock(&mutex); }

    AsyncMutex& mutex;
    net::Clock::time_point since;
  };

  explicit AsyncMutex(const net::EventLoop& loop) : loop_(loop) {}

  Waiter lock(net::Clock::time_point since) { return {*this, since}; }
  Waiter lock() { return lock(loop_.now()); }

 private:
  void unlock() {
    is_locked_ = !waiters_.empty();
    if (!is_locked_) return;
    // The next is chosen later, so that what the last holder asks for next is among the choices.
    // Otherwise the order of turns would show how long it held the lock.
    loop_.post([this] { waiters_.extract(waiters_.begin()).mapped().resume(); });
  }

  const net::EventLoop& loop_;
  bool is_locked_ = false;
  std::multimap<net::Clock::time_point, std::coroutine_handle<>> waiters_;
};

}  // namespace vedette::host
