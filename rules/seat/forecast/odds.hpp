#pragma once

// The chances of an attack, from the combat tables and what the seat knows of its target.

#include "rules/seat/forecast/forecast.hpp"

namespace vedette {

struct PlannedAttack {
  /// Fire, a barrage or an assault.
  Activity kind;
  /// At least one.
  std::vector<const KnownUnit*> units;
  v1::Place target;
  bool is_prepared;
};

/// Fills in `odds` and `caveats`.
void add_odds(const SeatContext& context, const ForecastRules& rules, const PlannedAttack& attack,
              v1::Forecast& forecast);

}  // namespace vedette
