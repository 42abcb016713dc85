#pragma once

#include <chrono>
#include <functional>

namespace vedette::net {

using Clock = std::chrono::steady_clock;

/// Runs a task later on one particular thread. May be called from any thread.
using Post = std::function<void(std::function<void()>)>;

/// A network thread. Tests can stand in for it, and for its clock.
struct EventLoop {
  Post post;
  /// Runs a task at a time, put off at random by up to `jitter`. Only the thread itself may call
  /// it.
  std::function<void(Clock::time_point, Clock::duration jitter, std::function<void()>)> post_at;
  std::function<Clock::time_point()> now = Clock::now;
};

}  // namespace vedette::net
