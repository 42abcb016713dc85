#include "rules/board/hex/hex.hpp"

namespace vedette {

std::vector<Hex> offsets_within(int radius) {
  std::vector<Hex> offsets;
  for (int r = -radius; r <= radius; ++r) {
    for (int q = -radius; q <= radius; ++q) {
      const int length = distance(Hex{}, {q, r});
      if (length >= 1 && length <= radius) offsets.push_back({q, r});
    }
  }
  return offsets;
}

}  // namespace vedette
