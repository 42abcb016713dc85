#pragma once

#include <algorithm>
#include <chrono>

#include "server/net/event_loop.hpp"
#include "vedette/v1/order.pb.h"

namespace vedette::host {

using Time = net::Clock::time_point;
using Duration = net::Clock::duration;

/// `start` plus the least of `delay`, twice that, four times that and so on that is not before
/// `now`.
Time coarse_time_after(Time start, Duration delay, Time now);

/// Decides when the frames for one link leave, so that their times do not show hidden work.
///
/// Each leaves a fixed delay after the start of what caused it. A link's orders start a fixed time
/// apart, or a burst of them would add up their work for all to see. If the work overruns, the
/// frame waits for the next doubling of the delay, and if that keeps happening the delay itself
/// doubles.
class Pacer {
 public:
  /// With no delay, everything starts and leaves at once.
  explicit Pacer(Duration delay) : delay_(delay) {}

  bool is_on() const { return delay_ > Duration::zero(); }
  Duration delay(Time at) const { return delay_ * delay_steps_.factor(at); }
  /// The most that a frame may be put off at random, to drown the noise of a shared processor.
  Duration jitter() const { return std::min<Duration>(delay_ / 4, std::chrono::milliseconds(10)); }

  /// How long after the start of this order the link's next may start. It follows from the order
  /// alone.
  Duration time_allowed_for(const v1::Order& order, Time at) const;
  /// Books the link's next start for the order.
  Time book_start(const v1::Order& order, Time earliest);
  /// When a frame that is ready `now` leaves.
  Time release_time(Time start, Time now) const;
  /// Notes that an order that came at `arrival` has been dealt with.
  void note_finish(Time arrival, Time start, Time now);

 private:
  /// A factor that doubles after repeated overruns. It lapses after a fixed time, and not when the
  /// work gets less, which would tell of that.
  class Steps {
   public:
    int factor(Time at) const { return at < lapses_ ? factor_ : 1; }
    void note_overrun(Time at);

   private:
    int factor_ = 1;
    Time lapses_;
    int overruns_ = 0;
    Time counted_until_;
  };

  Duration delay_;
  Steps delay_steps_;
  Steps spacing_steps_;
  Time next_start_;
};

}  // namespace vedette::host
