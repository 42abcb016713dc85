#pragma once

#include "rules/formats/source.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

/// Throws InputError. A rule set for a table has no usable lengths without the table's scale.
RuleSet read_rule_file(const SourceFile& source, const std::optional<Scale>& scale = {});

}  // namespace vedette
