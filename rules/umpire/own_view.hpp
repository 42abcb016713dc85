#pragma once

// The truth in the words of the wire, for those entitled to all of it, and back again.

#include <memory>

#include "rules/seat/knowledge.hpp"
#include "rules/umpire/truth.hpp"

namespace vedette {

/// A unit as its owner knows it.
v1::Unit own_unit(const Truth& truth, UnitIndex unit);
/// The parts of that which change without a step.
v1::UnitChanged own_status(const Truth& truth, UnitIndex unit);

v1::Turn turn_of(const Truth& truth);

/// The referee's view holds every fact, so a stored game is rebuilt from it with nothing judged.
Truth truth_from(const std::shared_ptr<const Scenario>& scenario, const Knowledge& referee,
                 Touches touches);

}  // namespace vedette
