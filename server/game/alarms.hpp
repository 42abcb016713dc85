#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>

namespace vedette::host {

/// In milliseconds since 1970.
std::int64_t wall_clock_ms();

/// Wakes each game at its deadline, whether or not anyone is connected. Any thread may call it.
class Alarms {
 public:
  /// `ring` is called on a thread of its own, once for each alarm.
  void start(std::function<void(const std::string& game_id)> ring);
  /// No alarm rings after this returns.
  void stop() { thread_ = {}; }

  /// Replaces the game's alarm. 0 clears it.
  void set(const std::string& game_id, std::int64_t due_ms);
  /// Never postpones the alarm. For a time that may be stale, since ringing early is harmless.
  void set_unless_sooner(const std::string& game_id, std::int64_t due_ms);

 private:
  void replace(const std::string& game_id, std::int64_t due_ms);
  /// Waits for the next alarm, and returns its game's id. Empty once a stop is requested.
  std::string take_next(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::map<std::string, std::int64_t> by_game_;
  std::set<std::pair<std::int64_t, std::string>> by_time_;
  std::jthread thread_;
};

}  // namespace vedette::host
