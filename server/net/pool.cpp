#include "server/net/pool.hpp"

#include <utility>

namespace vedette::net {

Pool::Pool(unsigned usual_threads, unsigned most_threads)
    : usual_threads_(usual_threads), bells_(most_threads) {
  for (Bell& bell : bells_) idle_.push_back(&bell);
  for (Bell& bell : bells_) threads_.emplace_back([this, &bell] { serve(bell); });
}

Pool::~Pool() {
  const std::scoped_lock lock(mutex_);
  is_stopping_ = true;
  for (Bell& bell : bells_) bell.notify_one();
}

void Pool::run(std::function<void()> task) {
  std::unique_lock lock(mutex_);
  waiting_.push_back(std::move(task));
  Bell* const bell = appoint_watcher();
  lock.unlock();
  if (bell != nullptr) bell->notify_one();
}

Pool::Bell* Pool::appoint_watcher() {
  if (watcher_ != nullptr || waiting_.empty() || idle_.empty()) return nullptr;
  watcher_ = idle_.back();
  idle_.pop_back();
  return watcher_;
}

void Pool::serve(Bell& bell) {
  std::unique_lock lock(mutex_);
  for (;;) {
    bell.wait(lock, [&] { return watcher_ == &bell || is_stopping_; });
    if (is_stopping_) return;
    watch(bell, lock);
    watcher_ = nullptr;
    work(lock);
    idle_.push_back(&bell);
  }
}

void Pool::watch(Bell& bell, std::unique_lock<std::mutex>& lock) {
  constexpr std::chrono::milliseconds longest_wait(1);
  while (!is_stopping_ && !waiting_.empty() && working_ >= usual_threads_ &&
         Clock::now() < last_taken_ + longest_wait) {
    bell.wait_until(lock, Clock::time_point(last_taken_ + longest_wait));
  }
}

void Pool::work(std::unique_lock<std::mutex>& lock) {
  ++working_;
  while (!waiting_.empty() && !is_stopping_) {
    std::function<void()> task = std::move(waiting_.front());
    waiting_.pop_front();
    last_taken_ = Clock::now();
    Bell* const next = appoint_watcher();
    lock.unlock();
    if (next != nullptr) next->notify_one();
    std::exchange(task, nullptr)();
    lock.lock();
  }
  // The next task would otherwise wait for the watcher's time to run out.
  if (--working_ < usual_threads_ && watcher_ != nullptr) watcher_->notify_one();
}

}  // namespace vedette::net
