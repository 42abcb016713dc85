#pragma once

#include <optional>
#include <vector>

#include "rules/sight/policies/policy_judge.hpp"

namespace vedette {

/// A cache of each unit's stance. It is empty where they are plain: see `SightState`.
struct Stances {
  /// Nothing while the unit is off the board.
  std::vector<std::optional<Stance>> by_unit;
  /// No troops with dead ground behind them reach higher than this.
  Length highest_screen = 0;

  /// The unit must be on the board.
  const Stance& operator[](UnitIndex unit) const { return by_unit[unit].value(); }
};

}  // namespace vedette
