#pragma once

#include <chrono>
#include <thread>

namespace vedette::test {

/// Polls `is_so()` until it is true. Returns false on timeout.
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
