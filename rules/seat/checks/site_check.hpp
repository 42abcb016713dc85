#pragma once

// Where something may be put on the board by hand.

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

bool is_beside_own_units(const SeatContext& context, const Stand& stand);
bool is_in_own_zone(const SeatContext& context, const Stand& stand);

CheckResult check_referees_site(const SeatContext& context, const KnownUnit& unit,
                                const v1::Place& place, Length base);
/// For `count` units that a player brings on.
CheckResult check_players_site(const SeatContext& context, const v1::Place& place, Length base,
                               std::size_t count);

}  // namespace vedette
