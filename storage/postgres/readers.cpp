#include "storage/postgres/readers.hpp"

#include "storage/postgres/reads.hpp"

namespace vedette::storage::postgres {

Readers::Readers(const std::string& url, LeaseRenewer& renewer) : renewer_(renewer) {
  for (std::jthread& thread : threads_) {
    Connection database(url, database_timeout);
    touch_games(database);
    thread = std::jthread([this, database = std::move(database)](
                              const std::stop_token& stop) mutable { run(database, stop); });
  }
}

void Readers::add(std::function<void(Connection&)> read) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(read));
  }
  work_arrived_.notify_one();
}

void Readers::run(Connection& database, const std::stop_token& stop) {
  for (Clock::time_point next_try;;) {
    if (Clock::now() >= next_try && !stop.stop_requested()) {
      next_try = renewer_.try_connection(LeaseRenewer::Duty::reading, database);
    }
    std::unique_lock lock(mutex_);
    if (!work_arrived_.wait_until(lock, stop, next_try, [this] { return !waiting_.empty(); })) {
      if (stop.stop_requested()) return;
      continue;
    }
    const auto read = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    read(database);
  }
}

}  // namespace vedette::storage::postgres
