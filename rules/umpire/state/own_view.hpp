#pragma once

// Converts the truth to and from protocol messages, for seats entitled to full details.

#include <memory>

#include "rules/seat/knowledge.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/state/record.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// A unit as its owner knows it.
v1::Unit own_unit(const Truth& truth, UnitIndex unit);
/// The fields of `own_unit` that can change without a step.
packed::UnitChanged own_status(const Truth& truth, UnitIndex unit);

v1::Face message_of(const Face& face);
v1::Hazard message_of(const Scenario& scenario, const Hazard& hazard);

/// As in `Counter::shown_to`.
std::uint16_t side_bits_of(const Scenario& scenario, const Strings& ids);
UnitCard card_in(const Scenario& scenario, const v1::Unit& unit);
Counter counter_in(const Scenario& scenario, const v1::Unit& unit);
StandingOrders standing_orders_in(const Board& board, const v1::StandingOrders& message);

/// Throws if `turn` does not fit the scenario.
Moment moment_in(const Scenario& scenario, const v1::Turn& turn);
/// Leaves the clock fields unset.
v1::Turn turn_of(const Truth& truth);
/// Resets the turn's clock to a full phase, if the game has a clock.
void wind_clock(const Scenario& scenario, std::int64_t now_ms, v1::Turn& turn);

record::Touches record_of_touches(const Truth& truth);

/// Rebuilds the truth of a stored game from the referee's view, which holds every fact, so no order
/// is judged again. Throws if the view does not fit the scenario.
Truth truth_from(const std::shared_ptr<const Scenario>& scenario, const Knowledge& referee,
                 const record::Touches& touches, const std::string& secret);

}  // namespace vedette
