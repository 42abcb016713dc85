#pragma once

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

/// In turns: the longest that a courier is on the road, or is held up.
inline constexpr std::uint32_t longest_ride = 100;

CheckResult check_letter(const SeatContext& context, const v1::SendLetter& letter);
CheckResult check_handle_letter(const SeatContext& context, const v1::HandleLetter& order);

}  // namespace vedette
