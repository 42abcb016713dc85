#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "storage/leases.hpp"
#include "storage/postgres/connection.hpp"

namespace vedette::storage::postgres {

/// How long a server waits on a silent database.
inline constexpr std::chrono::seconds servers_patience(5);

/// Keeps one server's lease alive, on a thread of its own, and watches what becomes of the games.
/// Any thread may call it.
class Keeper {
 public:
  /// It prepares the schema, and takes out the lease. Throws std::runtime_error.
  explicit Keeper(const std::string& url);
  Keeper(const Keeper&) = delete;
  ~Keeper();

  std::int64_t node() const { return node_; }
  void watch(LeaseWatcher watcher);

  /// Logs it. A game may have missed an alarm, so all are set again once the database answers.
  void note_failure(const char* event, const std::exception& error);
  /// The lease is fresh, and nothing has failed since.
  bool is_sound() const;

 private:
  using Clock = std::chrono::steady_clock;

  void run(const std::stop_token& stop);
  void beat();
  std::optional<LeaseWatcher> watcher();

  std::int64_t node_;
  Connection database_;
  std::mutex mutex_;
  std::optional<LeaseWatcher> watcher_;
  std::atomic<bool> has_failed_ = false;
  std::atomic<Clock::time_point> renewed_at_;
  std::uint64_t times_connected_ = 0;
  Clock::time_point adopts_from_;
  std::jthread thread_;
};

}  // namespace vedette::storage::postgres
