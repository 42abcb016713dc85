#pragma once

#include "rules/formats/toml_value.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

/// Reads `[[unit]]` and `[[expect]]` into a scenario that has its rules, map and sides.
void read_forces(const TomlValue& root, Scenario& scenario);

}  // namespace vedette
