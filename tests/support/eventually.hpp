#pragma once

#include <chrono>
#include <thread>

namespace vedette::test {

/// Whether `is_so()` comes true before anyone would give up on it.
template <class Condition>
bool eventually(Condition is_so, std::chrono::seconds longest = std::chrono::seconds(60)) {
  const auto end = std::chrono::steady_clock::now() + longest;
  while (!is_so()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

}  // namespace vedette::test
