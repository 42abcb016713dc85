#pragma once

#include "rules/seat/checks/check_result.hpp"

namespace vedette {

CheckResult check_place_hazard(const CheckContext& context, const v1::PlaceHazard& order);
CheckResult check_remove_hazard(const CheckContext& context, const v1::RemoveHazard& order);

}  // namespace vedette
