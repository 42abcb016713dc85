#pragma once

#include <cmath>
#include <cstdint>

namespace vedette {

/// In ten-thousandths of a hex, or of a table's unit, so that every machine measures alike.
using Length = std::int64_t;
inline constexpr Length whole_length = 10'000;

/// No coordinate or length on a table is above this many units, which keeps products in range.
inline constexpr std::uint32_t longest_measure = 50'000;

inline Length length_of(double units) {
  return std::llround(units * whole_length);
}

constexpr double units_in(Length length) {
  return static_cast<double>(length) / whole_length;
}

}  // namespace vedette
