#pragma once

#include <string>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "rules/text/source.hpp"

namespace vedette {

/// The `rules` list for a new scenario. An add-on named without a base is given one.
struct ChosenRules {
  std::vector<std::string> names;
  /// The title of the last rule set named.
  std::string title;
  RuleSet rules;
};

/// Throws InputError if they are not rule sets, or do not go together.
ChosenRules choose_rules(std::vector<std::string> names, const FindRules& find_rules);

/// A small, playable scenario with comments on what to change. If `map` is given, its `[map]`
/// tables replace the default map.
std::string write_starter(const ChosenRules& chosen, const FindRules& find_rules,
                          const std::string& map = "");

}  // namespace vedette
