#pragma once

#include <functional>

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

struct UnitsRead {
  /// Reports an id that no unit has.
  std::function<std::optional<UnitIndex>(const TomlValue& id)> named;
  std::function<bool(UnitIndex)> has_a_fixed_place;
};

/// Adds one `[[expect]]` table to the scenario.
void read_expectation(const TomlValue& item, const UnitsRead& units, Scenario& scenario);

}  // namespace vedette
