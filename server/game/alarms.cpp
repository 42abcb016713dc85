#include "server/game/alarms.hpp"

#include <chrono>

namespace vedette::host {

std::int64_t wall_clock_ms() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
}

void Alarms::start(std::function<void(const std::string& game_id)> ring) {
  thread_ = std::jthread([this, ring = std::move(ring)](const std::stop_token& stop) {
    for (std::string id = take_next(stop); !id.empty(); id = take_next(stop)) ring(id);
  });
}

void Alarms::set(const std::string& game_id, std::int64_t due_ms) {
  const std::scoped_lock lock(mutex_);
  replace(game_id, due_ms);
}

void Alarms::set_unless_sooner(const std::string& game_id, std::int64_t due_ms) {
  const std::scoped_lock lock(mutex_);
  const auto old = by_game_.find(game_id);
  if (old == by_game_.end() || old->second > due_ms) replace(game_id, due_ms);
}

void Alarms::replace(const std::string& game_id, std::int64_t due_ms) {
  if (const auto old = by_game_.extract(game_id)) by_time_.erase({old.mapped(), game_id});
  if (due_ms == 0) return;
  by_game_[game_id] = due_ms;
  by_time_.emplace(due_ms, game_id);
  changed_.notify_one();
}

std::string Alarms::take_next(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  const auto first_ms = [this] { return by_time_.empty() ? 0 : by_time_.begin()->first; };
  while (changed_.wait(lock, stop, [this] { return !by_time_.empty(); }) &&
         !stop.stop_requested()) {
    const std::int64_t due_ms = first_ms();
    if (due_ms <= wall_clock_ms()) {
      std::string id = std::move(by_time_.extract(by_time_.begin()).value().second);
      by_game_.erase(id);
      return id;
    }
    // Wake at least once a minute, in case the wall clock has been changed.
    const std::chrono::milliseconds wait(std::min<std::int64_t>(due_ms - wall_clock_ms(), 60'000));
    changed_.wait_for(lock, stop, wait, [&] { return first_ms() != due_ms; });
  }
  return "";
}

}  // namespace vedette::host
