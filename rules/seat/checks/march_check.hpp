#pragma once

#include <vector>

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

/// Whether these units could set out on a march.
CheckResult check_marchers(const CheckContext& context, const Strings& ids);
CheckResult check_march(const CheckContext& context, const v1::March& march);
/// Every step of a march that has passed its check, with its gaps filled in.
std::vector<Spot> path_of(const SeatContext& context, const v1::March& march);

}  // namespace vedette
