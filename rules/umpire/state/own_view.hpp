#pragma once

// The truth in the words of the wire, for those entitled to all of it, and back again.

#include <memory>

#include "rules/seat/knowledge.hpp"
#include "rules/umpire/state/record.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// A unit as its owner knows it.
v1::Unit own_unit(const Truth& truth, UnitIndex unit);
/// The parts of that which change without a step.
v1::UnitChanged own_status(const Truth& truth, UnitIndex unit);

UnitCard card_in(const Board& board, const v1::Unit& unit);
Counter counter_in(const Scenario& scenario, const v1::Unit& unit);
StandingOrders standing_orders_in(const Board& board, const v1::StandingOrders& message);

/// Throws if it does not fit the scenario.
Moment moment_in(const Scenario& scenario, const v1::Turn& turn);
/// Without the clock.
v1::Turn turn_of(const Truth& truth);
/// Gives the turn a whole phase's time, if the game has a clock.
void wind_clock(const Scenario& scenario, std::int64_t now_ms, v1::Turn& turn);

record::Touches record_of_touches(const Truth& truth);

/// The referee's view holds every fact, so a stored game is rebuilt from it with nothing judged.
/// Throws if it does not fit the scenario.
Truth truth_from(const std::shared_ptr<const Scenario>& scenario, const Knowledge& referee,
                 const record::Touches& touches, const std::string& secret);

}  // namespace vedette
