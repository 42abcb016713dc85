#pragma once

// Strides, for moves and retreats alike. All the parties take theirs at the same instant.

#include <optional>
#include <span>
#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Units of one side that start in one place and take one path.
struct Party {
  std::vector<UnitIndex> units;
  Spot start;
  std::vector<Stride> path;
  /// The way that it turns as it stops.
  std::optional<Facing> facing;
  bool retreating = false;
  std::size_t strides_taken = 0;
  /// It ran into another side.
  bool blocked = false;
  /// It was stopped in some other way.
  bool halted = false;

  bool is_done() const { return blocked || halted || strides_taken == path.size(); }
  const Stride& next() const { return path[strides_taken]; }
  std::uint32_t legs_done() const;
};

Party party_along(const Truth& truth, std::vector<UnitIndex> units, std::span<const Spot> path,
                  bool off_road);

/// The parties that are least far along each take their next stride, or are blocked, so that all
/// keep one pace however short their strides. None may be done. Gives those parties.
std::span<Party> step_together(const ResolutionContext& context, std::span<Party> parties);

/// The parties that are done become static again, and leave the list. Gives them.
std::vector<Party> come_to_rest(const ResolutionContext& context, std::vector<Party>& parties);

}  // namespace vedette
