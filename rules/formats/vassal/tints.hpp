#pragma once

// On cardboard, an army is told by the colour of its counters.

#include <array>
#include <map>
#include <optional>
#include <string>

#include "rules/formats/vassal/images.hpp"

namespace vedette::vassal {

using Tint = std::array<int, 3>;

bool look_alike(const Tint& one, const Tint& other);

class Tints {
 public:
  explicit Tints(Images& images) : images_(images) {}

  /// The colour of its background. Nothing if it has no picture of a counter's size.
  std::optional<Tint> of(const Piece& piece);

 private:
  Images& images_;
  std::map<std::string, std::optional<Tint>> known_;
  double pixels_ = 0;
};

}  // namespace vedette::vassal
