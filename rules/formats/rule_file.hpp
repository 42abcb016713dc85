#pragma once

#include "rules/formats/source.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

/// Throws InputError.
RuleSet read_rule_file(const SourceFile& source);

}  // namespace vedette
