#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <thread>

#include "storage/leases.hpp"
#include "storage/log.hpp"
#include "storage/postgres/connection.hpp"

namespace vedette::storage::postgres {

using Clock = std::chrono::steady_clock;

/// The server's timeout for a database that does not answer.
inline constexpr std::chrono::seconds database_timeout(5);
inline constexpr std::chrono::seconds beat_time(1);

/// Renews this server's lease for as long as the server can read and write, and watches for games
/// that are taken or unattended. It has its own thread, and any other thread may call it.
class LeaseRenewer {
 public:
  enum class Duty : std::uint8_t { writing, reading };

  /// Prepares the schema and acquires the lease. Throws std::runtime_error.
  LeaseRenewer(const std::string& url, Log log);
  LeaseRenewer(const LeaseRenewer&) = delete;
  ~LeaseRenewer();

  std::int64_t node() const { return node_; }
  void watch(LeaseWatcher watcher);

  /// Health check of a reader's or the writer's connection. Returns when to call it again.
  Clock::time_point try_connection(Duty duty, Connection& database);
  /// Logs the failure. A game may have missed an alarm, so all alarms are set again once the
  /// database answers.
  void note_failure(const char* event, const std::exception& error);

  bool is_ready() const;
  /// When the last successful renewal started.
  Clock::time_point renewed_at() const { return renewed_at_; }

 private:
  bool can_do_its_duties() const;
  void run(const std::stop_token& stop);
  void beat();
  void review_own_deadlines(const LeaseWatcher& told);
  std::optional<LeaseWatcher> watcher();

  Log log_;
  std::int64_t node_;
  Connection database_;
  std::mutex mutex_;
  std::optional<LeaseWatcher> watcher_;
  /// When each duty's connection last passed its health check.
  std::array<std::atomic<Clock::time_point>, 2> worked_at_{Clock::now(), Clock::now()};
  std::atomic<Clock::time_point> renewed_at_;
  std::atomic<bool> is_renewing_ = true;
  std::atomic<bool> has_failed_ = false;
  std::uint64_t times_connected_ = 0;
  Clock::time_point adopts_from_;
  Clock::time_point next_review_;
  std::chrono::seconds time_between_reviews_ = beat_time;
  std::jthread thread_;
};

}  // namespace vedette::storage::postgres
