#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <vector>

namespace vedette {

/// A hex in axial coordinates, or the offset between two. `q` is the column, and `r` runs down it.
struct Hex {
  int q = 0;
  int r = 0;

  friend constexpr auto operator<=>(Hex, Hex) = default;
  friend constexpr Hex operator+(Hex a, Hex b) { return {a.q + b.q, a.r + b.r}; }
  friend constexpr Hex operator-(Hex a, Hex b) { return {a.q - b.q, a.r - b.r}; }
};

/// The six neighbours, clockwise from the lower right.
inline constexpr std::array<Hex, 6> hex_directions{
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

constexpr int distance(Hex from, Hex to) {
  const auto [q, r] = to - from;
  return std::max({q, -q, r, -r, q + r, -q - r});
}

constexpr bool adjacent(Hex a, Hex b) {
  return distance(a, b) == 1;
}

/// Calls `visit(hex)` for the centre, and each hex that is at most `radius` from it.
template <class Visit>
void for_each_within(int radius, Hex centre, Visit visit) {
  for (int q = -radius; q <= radius; ++q) {
    for (int r = std::max(-radius, -radius - q); r <= std::min(radius, radius - q); ++r) {
      visit(centre + Hex{q, r});
    }
  }
}

/// Every offset of length 1 to `radius`.
std::vector<Hex> offsets_within(int radius);

}  // namespace vedette
