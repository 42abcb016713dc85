#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace vedette::host {

/// A token bucket that holds one second's worth of requests.
class RateLimiter {
 public:
  using Clock = std::chrono::steady_clock;

  /// Each whole KiB costs one more request, since even a rejected order is stored.
  bool allows(std::uint64_t per_second, std::size_t bytes, Clock::time_point now) {
    const auto rate = static_cast<double>(per_second);
    const std::chrono::duration<double> since = std::max(now, last_) - last_;
    last_ = std::max(now, last_);
    owed_ = std::max(owed_ - since.count() * rate, 0.0);
    if (owed_ + 1 > rate) return false;
    owed_ += static_cast<double>(1 + (bytes >> 10U));
    return true;
  }

 private:
  double owed_ = 0;
  Clock::time_point last_;
};

}  // namespace vedette::host
