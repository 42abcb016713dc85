#pragma once

// Steps, for moves and retreats alike. All the parties step at the same instant:
//
//   - A hex that another side holds as the step begins halts a party, even if it is being left.
//   - An empty hex that two sides try to enter halts them both.
//
// Neither depends on the order of sides, units or orders, so neither favours anyone.

#include <span>
#include <vector>

#include "rules/umpire/umpire.hpp"

namespace vedette {

/// Units of one side that start in one hex and take one path.
struct Party {
  std::vector<UnitIndex> units;
  std::vector<Hex> path;
  bool off_road = false;
  bool retreating = false;
  std::size_t steps_taken = 0;
  /// It ran into another side.
  bool blocked = false;
  /// It was stopped in some other way.
  bool halted = false;

  bool is_done() const { return blocked || halted || steps_taken == path.size(); }
  Hex next() const { return path[steps_taken]; }
};

/// Each party takes its next step, or is blocked. None may be done.
void step_together(const Umpire& umpire, std::span<Party> parties);

/// The parties that are done become static again, and leave the list. Gives them.
std::vector<Party> come_to_rest(const Umpire& umpire, std::vector<Party>& parties);

}  // namespace vedette
