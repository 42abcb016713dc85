#pragma once

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Reads a rule file's `[combat]`, given its terrain, traits and sight.
CombatRules read_combat(const TomlValue& value, const RuleSet& rules);

}  // namespace vedette
