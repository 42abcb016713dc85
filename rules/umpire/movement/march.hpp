#pragma once

// Moves parties stride by stride, for both moves and retreats. All parties step simultaneously.

#include <optional>
#include <span>
#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Units of one side that start in one place and take one path.
struct Party {
  std::vector<UnitIndex> units;
  Spot start;
  /// Where it was before its last stride.
  Spot previous;
  /// The least that any of its units had at the start.
  Movement movement_left;
  std::vector<Stride> path;
  /// The facing that it turns to when it stops.
  std::optional<Facing> facing;
  bool retreating = false;
  /// This is one leg of a March.
  bool marching = false;
  std::size_t strides_taken = 0;
  /// It ran into another side.
  bool blocked = false;
  /// It was stopped in some other way.
  bool halted = false;
  /// That was by a hazard or a zone of control, which ends its movement.
  bool pinned = false;

  bool is_done() const { return blocked || halted || strides_taken == path.size(); }
  const Stride& next() const { return path[strides_taken]; }
  std::uint32_t legs_done() const;
};

Party party_along(const Truth& truth, std::vector<UnitIndex> units, std::span<const Spot> path,
                  bool off_road);

/// Advances or blocks the parties that have covered the least distance, by one stride each, and
/// returns them. This keeps all parties at one speed, whatever their stride lengths. No party may
/// already be done.
std::span<Party> step_together(const ResolutionContext& context, std::span<Party> parties);

/// Makes the finished parties static again, removes them from `parties`, and returns them.
std::vector<Party> come_to_rest(const ResolutionContext& context, std::vector<Party>& parties);

}  // namespace vedette
