#pragma once

#include <string>
#include <vector>

#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// A line, starting FILE:LINE:COLUMN, for each `[[expect]]` of the scenario that does not hold.
std::vector<std::string> unmet_expectations(const Truth& truth);

}  // namespace vedette
