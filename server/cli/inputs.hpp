#pragma once

// Turns what was typed on the command line into files, sides and units. Each throws InputError.

#include <string>

#include "server/files/disk.hpp"

namespace vedette::cli {

SideIndex side_named(const Scenario& scenario, const std::string& id);
/// The unit must start on the board.
UnitIndex unit_named(const Scenario& scenario, const std::string& id);

}  // namespace vedette::cli
