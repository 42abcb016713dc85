#include "tests/faults/stepped_host.hpp"

namespace vedette::test {
namespace {

/// An order takes about twenty steps, so some overrun the delay.
constexpr std::chrono::milliseconds time_of_a_step(1);

}  // namespace

SteppedHost::SteppedHost(const std::filesystem::path& database, bool delays_answers)
    : ForwardingJournal(database),
      host_(*this, {}, [this](auto task) { pools_tasks_.push_back(std::move(task)); }),
      service_(host::make_service(host_, event_loop())) {
  host_.checkpoint_interval = 4;
  if (!delays_answers) host_.settings.answer_delay = {};
}

net::EventLoop SteppedHost::event_loop() {
  return {[this](auto task) { shards_tasks_.push_back(std::move(task)); },
          [this](host::Time time, host::Duration /*jitter*/, auto task) {
            timers_.emplace(time, std::move(task));
          },
          [this] { return now_; }};
}

void SteppedHost::step(Random& random) {
  now_ += time_of_a_step;
  while (!timers_.empty() && timers_.begin()->first <= now_) {
    shards_tasks_.push_back(std::move(timers_.extract(timers_.begin()).mapped()));
  }
  Tasks& tasks = *random.pick(std::array{&journals_tasks_, &pools_tasks_, &shards_tasks_});
  if (tasks.empty()) return;
  if (&tasks == &pools_tasks_ && random.one_in(2)) std::swap(tasks.front(), tasks.back());
  const std::function<void()> task = std::move(tasks.front());
  tasks.pop_front();
  task();
}

}  // namespace vedette::test
