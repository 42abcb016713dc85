#pragma once

#include "rules/formats/length_parser.hpp"

namespace vedette {

/// Reads a rule file's `[sight]`, given its board, terrain, traits and conditions.
SightRules read_sight(const TomlValue& value, const RuleSet& rules, const LengthParser& lengths);

/// The rule set's sight rules, with a scenario's options applied.
SightRules sight_under(const Options& options, SightRules sight);
/// The terrain that covers a static unit.
TerrainSet cover_under(const SightRules& sight);

}  // namespace vedette
