#include "server/session/pacer.hpp"

#include <algorithm>

namespace vedette::host {
namespace {

/// One slow sync of the disk must not slow a player for minutes.
constexpr int overruns_for_a_step = 3;
constexpr std::chrono::minutes time_to_count_overruns(1);
constexpr std::chrono::minutes life_of_a_step(5);
constexpr int greatest_factor = 64;

}  // namespace

Time coarse_time_after(Time start, Duration delay, Time now) {
  if (delay == Duration::zero()) return start;
  while (start + delay < now) delay *= 2;
  return start + delay;
}

Duration Pacer::time_allowed_for(const v1::Order& order, Time at) const {
  // On a table, sight is judged again many times in each move.
  const bool is_across_a_table = !order.move().path().empty() && order.move().path(0).has_point();
  return delay_ / (is_across_a_table ? 3 : 16) * spacing_steps_.factor(at);
}

Time Pacer::book_start(const v1::Order& order, Time earliest) {
  if (!is_on()) return earliest;
  const Time start = std::max(earliest, next_start_);
  next_start_ = start + time_allowed_for(order, start);
  return start;
}

Time Pacer::release_time(Time start, Time now) const {
  return coarse_time_after(start, delay(start), now);
}

void Pacer::note_finish(Time arrival, Time start, Time now) {
  if (!is_on() || now <= start + delay(start)) return;
  const Time release = release_time(start, now);
  // The orders behind it start afresh, or each of them would be late too.
  next_start_ = std::max(next_start_, release);
  (start > arrival ? spacing_steps_ : delay_steps_).note_overrun(release);
}

void Pacer::Steps::note_overrun(Time at) {
  if (at >= counted_until_) {
    overruns_ = 0;
    counted_until_ = at + time_to_count_overruns;
  }
  if (++overruns_ < overruns_for_a_step) return;
  factor_ = std::min(2 * factor(at), greatest_factor);
  lapses_ = at + life_of_a_step;
  overruns_ = 0;
}

}  // namespace vedette::host
