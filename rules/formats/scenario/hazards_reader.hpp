#pragma once

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Reads `[[hazard]]`, once the board and the sides are known.
void read_hazards(const TomlValue& list, Scenario& scenario);

}  // namespace vedette
