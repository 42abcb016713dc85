#pragma once

#include <coroutine>
#include <list>
#include <memory>
#include <utility>

#include "server/net/event_loop.hpp"

namespace vedette::host {

/// Lets one thread's coroutines take turns, in the order in which they asked.
class AsyncMutex {
 public:
  struct Unlock {
    void operator()(AsyncMutex* mutex) const { mutex->unlock(); }
  };
  /// Null while it is not held.
  using Lock = std::unique_ptr<AsyncMutex, Unlock>;

  struct Waiter {
    bool await_ready() const { return !std::exchange(mutex.is_locked_, true); }
    void await_suspend(std::coroutine_handle<> waiter) const { mutex.waiters_.push_back(waiter); }
    Lock await_resume() const { return Lock(&mutex); }

    AsyncMutex& mutex;
  };

  explicit AsyncMutex(const net::EventLoop& loop) : loop_(loop) {}

  Waiter lock() { return {*this}; }

 private:
  void unlock() {
    is_locked_ = !waiters_.empty();
    if (!is_locked_) return;
    // Posted rather than called, so that a long queue cannot overflow the stack.
    loop_.post([next = waiters_.front()] { next.resume(); });
    waiters_.pop_front();
  }

  const net::EventLoop& loop_;
  bool is_locked_ = false;
  std::list<std::coroutine_handle<>> waiters_;
};

}  // namespace vedette::host
