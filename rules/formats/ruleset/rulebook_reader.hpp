#pragma once

#include "rules/formats/length_parser.hpp"
#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Reads the markers, actions and rows of a rule set that has all the rest.
void read_rulebook(const TomlValue& root, const LengthParser& lengths, RuleSet& rules);

// Its parts.

struct RuleContext {
  const RuleSet& rules;
  const LengthParser& lengths;
};

/// What there is to ask about when a row is consulted.
enum class Scope : std::uint8_t {
  conditions,
  /// These two are what a seat knows of its own unit, and of a place that it aims at.
  order,
  aimed_order,
  unit,
  step,
  pair,
};

struct EffectKind {
  std::string key;
  Scope scope;
  /// It has a part in sight, or depends on something that has.
  bool shapes_sight;
  bool needs_table;
  effect::Any (*read)(const TomlValue& value, const RuleContext& context);
};

std::span<const EffectKind> effect_kinds();
Clauses read_clauses(const TomlValue& table, const EffectKind& effect, const RuleContext& context);
/// Its `used` marker is left to the caller.
Action read_action(const TomlValue& name, const TomlValue& value, const RuleContext& context);
/// One that the rule set declares. The server alone places the others.
Marker read_own_marker(const TomlValue& value, const Rulebook& book);

}  // namespace vedette
