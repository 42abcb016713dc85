#pragma once

#include <cmath>
#include <cstdint>

namespace vedette {

/// In ten-thousandths of a hex or of a table's unit, so that every machine gets the same results.
using Length = std::int64_t;
inline constexpr Length whole_length = 10'000;

/// The largest coordinate or length on a table, in its units. It keeps products from overflowing.
inline constexpr std::uint32_t longest_measure = 50'000;

/// A range with no limit. A few other lengths can be added to it.
inline constexpr Length unlimited_range = Length{1} << 61;

inline Length length_of(double units) {
  return std::llround(units * whole_length);
}

constexpr double units_in(Length length) {
  return static_cast<double>(length) / whole_length;
}

}  // namespace vedette
