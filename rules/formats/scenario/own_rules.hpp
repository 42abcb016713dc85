#pragma once

#include <optional>

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Whether it has the rows that a scenario's `[sight]` sets.
bool has_plain_sight(const RuleSet& rules);

/// A scenario's `[terrain]` and `[sight]`, as a rule file to lay over its rule set. Nothing if it
/// has neither. What has a fault is left out, so the rule file has none.
std::optional<SourceFile> own_rules_of(const TomlValue& root, const Scenario& scenario);

}  // namespace vedette
