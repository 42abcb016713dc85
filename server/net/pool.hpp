#pragma once

#include <functional>
#include <memory>

namespace vedette::net {

/// Threads for work that would hold up a network thread. Destroying it waits for the tasks that
/// have begun, and drops the rest.
class Pool {
 public:
  explicit Pool(unsigned threads);
  ~Pool();

  /// Any thread may call it. The task must not throw.
  void run(std::function<void()> task);

 private:
  struct Threads;
  std::unique_ptr<Threads> threads_;
};

}  // namespace vedette::net
