#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "server/net/event_loop.hpp"

namespace vedette::net {

/// Threads for work that might hold up a network thread. Destroying it waits for the tasks that
/// have begun, and drops the rest.
///
/// Most tasks take less time than waking a thread does, as Asio's pool would for each. So here a
/// few threads take them in turn, and another joins in only when none has been taken for a
/// millisecond.
class Pool {
 public:
  Pool(unsigned usual_threads, unsigned most_threads);
  ~Pool();

  /// Any thread may call it. The task must not throw.
  void run(std::function<void()> task);

 private:
  /// Where one thread sleeps.
  using Bell = std::condition_variable;

  void serve(Bell& bell);
  /// Makes an idle thread the watcher, if tasks wait and there is none. Returns its bell to ring.
  Bell* appoint_watcher();
  /// Returns once the watcher is needed for the tasks, or they are gone.
  void watch(Bell& bell, std::unique_lock<std::mutex>& lock);
  void work(std::unique_lock<std::mutex>& lock);

  unsigned usual_threads_;
  std::mutex mutex_;
  std::deque<std::function<void()>> waiting_;
  Clock::time_point last_taken_;
  unsigned working_ = 0;
  /// The one thread that waits to see whether it is needed. Null if there is none.
  Bell* watcher_ = nullptr;
  /// The last to have worked is called first, so that most threads never take any memory.
  std::vector<Bell*> idle_;
  bool is_stopping_ = false;
  std::vector<Bell> bells_;
  std::vector<std::jthread> threads_;
};

}  // namespace vedette::net
