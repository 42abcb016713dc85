#pragma once

// What would come of an order, from the seat's own knowledge.

#include "rules/rulebook/combat_table.hpp"
#include "rules/seat/queries/preview.hpp"

namespace vedette {

/// What forecasts need beyond a seat's own knowledge. All of it is in the seat's briefing.
struct ForecastRules {
  PreviewRules sight;
  const CombatRules& combat;
  /// Of a unit that the scenario gives none.
  std::uint32_t usual_strength;
};

/// `check_order` must accept the order.
v1::Forecast forecast_of(const SeatContext& context, const ForecastRules& rules,
                         const v1::Order& order);

}  // namespace vedette
