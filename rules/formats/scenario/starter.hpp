#pragma once

#include <string>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "rules/text/source.hpp"

namespace vedette {

/// What a scenario's `rules` would be for these names: a lone add-on is given a base.
struct ChosenRules {
  std::vector<std::string> names;
  /// Of the last one.
  std::string title;
  RuleSet rules;
};

/// Throws InputError if they are not rule sets, or do not go together.
ChosenRules choose_rules(std::vector<std::string> names, const FindRules& find_rules);

/// A small scenario that plays as it is, with comments on what to change. `map` is `[map]` tables
/// to have in place of its own.
std::string write_starter(const ChosenRules& chosen, const FindRules& find_rules,
                          const std::string& map = "");

}  // namespace vedette
