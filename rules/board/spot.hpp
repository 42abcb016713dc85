#pragma once

#include <compare>
#include <cstdint>

#include "rules/board/hex/hex.hpp"
#include "rules/board/table/point.hpp"

namespace vedette {

/// A location: a hex, or a point on a table. Only the board knows which. The sort order of spots is
/// what the rules call map order.
class Spot {
 public:
  constexpr Spot() = default;
  constexpr Spot(Hex hex) : first_(hex.q), second_(hex.r) {}
  constexpr Spot(Point point)
      : first_(static_cast<std::int32_t>(point.x)), second_(static_cast<std::int32_t>(point.y)) {}

  constexpr Hex hex() const { return {first_, second_}; }
  constexpr Point point() const { return {first_, second_}; }

  friend constexpr auto operator<=>(Spot, Spot) = default;

 private:
  std::int32_t first_ = 0;
  std::int32_t second_ = 0;
};

/// The space that a unit occupies: its spot, and on a table an upright cylinder.
struct Stand {
  Spot at;
  /// The diameter.
  Length base = 0;
  Length height = 0;

  constexpr Disc disc() const { return {at.point(), base / 2}; }
  constexpr Stand moved_to(Spot spot) const { return {spot, base, height}; }
  /// Enlarges the cylinder to cover another unit of the same stack.
  constexpr void include(const Stand& other) {
    base = std::max(base, other.base);
    height = std::max(height, other.height);
  }

  friend constexpr bool operator==(const Stand&, const Stand&) = default;
};

}  // namespace vedette
