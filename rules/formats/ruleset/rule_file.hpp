#pragma once

#include <span>

#include "rules/formats/bundled.hpp"
#include "rules/formats/ruleset/rule_layers.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

// Both throw InputError. A rule set for a table has no usable lengths without the table's scale.

/// `sources` is a base, then any add-ons.
RuleSet read_rule_set(std::span<const RuleSource> sources, const std::optional<Scale>& scale = {});
/// One file, with what it extends. An add-on is read over the base that it is tested on, but keeps
/// its own name, title and settings.
RuleSet read_rule_file(const SourceFile& source, const FindRules& find_rules = find_bundled_rules);

}  // namespace vedette
