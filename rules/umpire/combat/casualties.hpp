#pragma once

// Applies a combat's outcome to its units: losses and retreats.

#include <span>
#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Strength points that some units of one side lose between them.
struct SharedLoss {
  std::vector<UnitIndex> units;
  std::uint64_t points = 0;
  /// An assault removes dummies, whatever its result.
  bool exposes_dummies = false;
};

/// Applies all the losses at once. The top unit loses first, and a unit at 0 strength is destroyed.
void apply_losses(const ResolutionContext& context, std::span<const SharedLoss> losses);

struct Retreat {
  std::vector<UnitIndex> units;
  std::uint32_t steps = 0;
};

/// Makes all the retreats at once, each guided by its standing orders and its side's knowledge. A
/// party loses one strength point for each step that it cannot make.
void make_retreats(const ResolutionContext& context, std::span<const Retreat> retreats);

}  // namespace vedette
