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

/// How long a server waits on a silent database.
inline constexpr std::chrono::seconds servers_patience(5);
inline constexpr std::chrono::seconds beat_time(1);

/// Keeps one server's lease alive for as long as that can read and write, and watches what becomes
/// of the games. It has a thread of its own, and any other may call it.
class LeaseRenewer {
 public:
  enum class Duty : std::uint8_t { writing, reading };

  /// It prepares the schema, and takes out the lease. Throws std::runtime_error.
  LeaseRenewer(const std::string& url, Log log);
  LeaseRenewer(const LeaseRenewer&) = delete;
  ~LeaseRenewer();

  std::int64_t node() const { return node_; }
  void watch(LeaseWatcher watcher);

  /// Each duty's connection is to be tried at every beat. This gives the time of the next.
  Clock::time_point try_connection(Duty duty, Connection& database);
  /// Logs it. A game may have missed an alarm, so all are set again once the database answers.
  void note_failure(const char* event, const std::exception& error);

  bool is_ready() const;
  /// When the last renewal that worked was begun.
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
  /// By duty.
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
