#pragma once

// What may be written on a counter by hand.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_card(const SeatContext& context, const v1::Unit& unit);
/// The unit must be known.
CheckResult check_card(const SeatContext& context, const v1::EditUnit& edit);

/// The rules' marker that a player means by this text, or else the text.
std::string marker_meant_by(const Rulebook& book, const std::string& text);

}  // namespace vedette
