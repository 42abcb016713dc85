#pragma once

#include "rules/formats/length_parser.hpp"
#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Of what a marker or an action means, in bytes.
inline constexpr std::size_t longest_rule_text = 500;

/// Reads the markers, actions and rules. The rest of `rules` must already have been read.
void read_rulebook(const TomlValue& root, const LengthParser& lengths, RuleSet& rules);

// The rest of this header is shared by the readers of effects, clauses and actions.

struct RuleContext {
  const RuleSet& rules;
  const LengthParser& lengths;
};

/// What a rule's clauses may test, which depends on when the rule is consulted.
enum class Scope : std::uint8_t {
  conditions,
  /// These two allow only what a seat knows of its own unit, and of a place that it aims at.
  order,
  aimed_order,
  unit,
  step,
  pair,
};

struct EffectKind {
  std::string key;
  Scope scope;
  /// The effect takes part in sight, or depends on something that does.
  bool shapes_sight;
  bool needs_table;
  effect::Any (*read)(const TomlValue& value, const RuleContext& context);
};

std::span<const EffectKind> effect_kinds();
Clauses read_clauses(const TomlValue& table, const EffectKind& effect, const RuleContext& context);
/// The caller must set the action's `used` marker.
Action read_action(const TomlValue& name, const TomlValue& value, const RuleContext& context);
/// Reads a marker that the rule set declares. Only the server places the built-in ones.
Marker read_own_marker(const TomlValue& value, const Rulebook& book);

}  // namespace vedette
