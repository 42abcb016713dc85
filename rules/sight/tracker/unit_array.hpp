#pragma once

#include <cstdint>
#include <vector>

#include "rules/board/counter.hpp"

namespace vedette {

/// An array of units' indexes, which takes only a byte for each until one needs more. A map has
/// far more hexes than units, and every open game and every copy has its own index of them.
class UnitArray {
 public:
  static constexpr UnitIndex nobody = ~UnitIndex{0};

  /// Each starts as `nobody`.
  explicit UnitArray(std::size_t size) : narrow_(size) {}

  UnitIndex operator[](std::size_t index) const {
    return (wide_.empty() ? narrow_[index] : wide_[index]) - 1;
  }
  void set(std::size_t index, UnitIndex unit) {
    const UnitIndex value = unit + 1;
    if (wide_.empty() && value <= UINT8_MAX) {
      narrow_[index] = static_cast<std::uint8_t>(value);
      return;
    }
    if (wide_.empty()) {
      wide_.assign(narrow_.begin(), narrow_.end());
      narrow_ = std::vector<std::uint8_t>();
    }
    wide_[index] = value;
  }

 private:
  // Only one is in use. Both hold one more than the index, so that `nobody` is 0.
  std::vector<std::uint8_t> narrow_;
  std::vector<UnitIndex> wide_;
};

}  // namespace vedette
