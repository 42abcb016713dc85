#pragma once

// Values that are stored in less room than their types take. Counters are a large part of an open
// game's memory, and of the cost of a copy.

#include <cstdint>
#include <optional>

#include "rules/board/spot.hpp"

namespace vedette {

/// A `Value` that is known to fit a `Stored`. It reads as a `Value`, so no sum can overflow.
template <class Value, class Stored>
class Narrow {
 public:
  constexpr Narrow(Value value = {}) : stored_(static_cast<Stored>(value)) {}
  constexpr operator Value() const { return stored_; }

 private:
  Stored stored_;
};

/// Within `longest_measure`.
using ShortLength = Narrow<Length, std::int32_t>;

class OptionalSpot {
 public:
  constexpr OptionalSpot() = default;
  constexpr OptionalSpot(Spot spot) : spot_(spot) {}
  constexpr OptionalSpot(std::optional<Spot> spot) : spot_(spot.value_or(none)) {}

  constexpr explicit operator bool() const { return spot_ != none; }
  constexpr operator std::optional<Spot>() const {
    return spot_ == none ? std::nullopt : std::optional(spot_);
  }
  constexpr Spot operator*() const { return spot_; }
  constexpr void reset() { spot_ = none; }

  friend constexpr bool operator==(OptionalSpot, OptionalSpot) = default;

 private:
  static constexpr Spot none = Point{INT32_MIN, 0};

  Spot spot_ = none;
};

}  // namespace vedette
