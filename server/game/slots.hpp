#pragma once

#include <memory>
#include <mutex>
#include <set>
#include <string>

namespace vedette::host {

/// Bounds how much of some work is in hand at once. Any thread may use it.
class Slots {
 public:
  /// It is given back with its last copy, which must go before the Slots do.
  using Slot = std::shared_ptr<const void>;

  /// Null if there is no room.
  Slot take(const std::string& owner, std::size_t most_each, std::size_t most_in_all) {
    const std::scoped_lock lock(mutex_);
    if (owners_.size() >= most_in_all || owners_.count(owner) >= most_each) return nullptr;
    const auto taken = owners_.insert(owner);
    return {this, [this, taken](const void*) {
              const std::scoped_lock again(mutex_);
              owners_.erase(taken);
            }};
  }

 private:
  std::mutex mutex_;
  std::multiset<std::string> owners_;
};

}  // namespace vedette::host
