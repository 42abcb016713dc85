#pragma once

#include <string>

#include "rules/umpire/scenario.hpp"
#include "vedette/v1/briefing.pb.h"

namespace vedette {

std::string seat_name(const Scenario& scenario, SeatIndex seat);

/// The public part of a scenario, and what it tells this seat alone. It reads no unit and no spell.
v1::Briefing briefing_for(const Scenario& scenario, const std::string& dice_secret, SeatIndex seat);

}  // namespace vedette
