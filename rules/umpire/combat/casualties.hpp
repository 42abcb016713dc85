#pragma once

// What a combat's outcome does to the units in it.

#include <span>
#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Points of strength that some units of one side lose between them.
struct SharedLoss {
  std::vector<UnitIndex> units;
  std::uint64_t points = 0;
  /// An assault does away with dummies, whatever its result.
  bool exposes_dummies = false;
};

/// All at one instant. The top unit loses first, and one with no strength left is destroyed.
void take_tolls(const ResolutionContext& context, std::span<const SharedLoss> tolls);

struct Retreat {
  std::vector<UnitIndex> units;
  std::uint32_t steps = 0;
};

/// All together, each by its standing orders and its own side's knowledge. Each step that a party
/// falls short by costs it a point of strength.
void make_retreats(const ResolutionContext& context, std::span<const Retreat> retreats);

}  // namespace vedette
