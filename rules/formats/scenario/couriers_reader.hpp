#pragma once

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// The board must have been read.
void read_couriers(const TomlValue& value, Scenario& scenario);
/// Checks that each commander's headquarters are its own units. The forces must have been read.
void check_headquarters(const TomlValue& commanders, const Scenario& scenario);

}  // namespace vedette
