#pragma once

// How the bot uses the actions that a rule set adds. It chooses by what an action does, not by its
// name. Each function returns a legal order, or nothing.

#include <optional>

#include "rules/seat/seat_context.hpp"

namespace vedette::bot {

/// Examines the first contact that has not been examined.
std::optional<v1::Order> spend_a_look(const SeatContext& context);
/// Uses a free action: a search of the nearest cover, a flare or a searchlight.
std::optional<v1::Order> look_about(const SeatContext& context, const KnownUnit& unit);
/// Uses an action that spends movement, for a unit that has reached its goal.
std::optional<v1::Order> settle_in(const SeatContext& context, const KnownUnit& unit);
/// For a unit that has found nothing to fire at, while the enemy is in sight and no smoke is.
std::optional<v1::Order> lay_smoke(const SeatContext& context, const KnownUnit& unit);

}  // namespace vedette::bot
