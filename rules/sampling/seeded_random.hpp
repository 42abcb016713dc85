#pragma once

#include <string>
#include <utility>

#include "rules/board/length.hpp"
#include "rules/umpire/state/dice.hpp"

namespace vedette::sampling {

/// A random sequence derived from a secret, which is the same on every machine.
class SeededRandom {
 public:
  explicit SeededRandom(std::string secret) : secret_(std::move(secret)) {}

  std::size_t below(std::size_t bound) {
    return roll_for_one_of(secret_, std::to_string(drawn_++), bound);
  }
  bool one_in(std::size_t odds) { return below(odds) == 0; }
  /// Inclusive of both ends.
  Length between(Length least, Length most) {
    return least + static_cast<Length>(below(static_cast<std::size_t>(most - least) + 1));
  }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }

 private:
  std::string secret_;
  std::uint64_t drawn_ = 0;
};

}  // namespace vedette::sampling
