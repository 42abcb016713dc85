#pragma once

#include <deque>
#include <map>

#include "server/http/router.hpp"
#include "tests/support/forwarding_journal.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {

/// The real host over the real journal, without sockets. It runs only when `step` is called, and
/// has a clock of its own, so a seed decides how its threads' tasks interleave.
class SteppedHost final : ForwardingJournal {
 public:
  /// Throws if the database cannot be opened.
  SteppedHost(const std::filesystem::path& database, bool delays_answers);

  /// Runs one task of the journal, the pool or the network thread, if that has any.
  void step(Random& random);
  net::Service& service() { return *service_; }

 private:
  using Tasks = std::deque<std::function<void()>>;

  void put_off(std::function<void()> call) override { journals_tasks_.push_back(std::move(call)); }
  net::EventLoop event_loop();

  Tasks journals_tasks_;
  Tasks pools_tasks_;
  Tasks shards_tasks_;
  std::multimap<host::Time, std::function<void()>> timers_;
  host::Time now_{std::chrono::hours(1)};
  host::Host host_;
  std::unique_ptr<net::Service> service_;
};

}  // namespace vedette::test
