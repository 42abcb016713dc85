#pragma once

// Orders that change nothing on the board: chat, open dice, and terms for spectators.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_chat(const SeatContext& context, const v1::Chat& chat);
CheckResult check_point_at(const SeatContext& context, const v1::PointAt& order);
CheckResult check_roll(const SeatContext& context, const v1::Roll& roll);
CheckResult check_invite_spectators(const SeatContext& context, const v1::InviteSpectators& order);
CheckResult check_open_table(const SeatContext& context, const v1::OpenTable& terms);

}  // namespace vedette
