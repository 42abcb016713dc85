#pragma once

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Reads `[[side]]`, `[[commander]]` and `[[zone]]` into a scenario that has its rules and map.
void read_sides(const TomlValue& root, Scenario& scenario);

}  // namespace vedette
