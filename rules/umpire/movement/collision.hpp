#pragma once

// What stops parties that all take a stride at the same instant:
//
//   - Another side's unit halts a party where it stands as the stride begins, even if it is
//   leaving.
//   - Two sides that make for the same empty place halt each other.
//
// Neither depends on the order of sides, units or orders, so neither favours anyone.

#include <span>
#include <vector>

#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// One party's stride.
struct Advance {
  std::span<const UnitIndex> units;
  /// Where it ends. If it is halted, that is its own hex, or on a table the point of contact.
  Spot to;
  /// The other sides' units that halt it.
  std::vector<UnitIndex> met;
};

void find_collisions(const Truth& truth, std::span<Advance> advances);

}  // namespace vedette
