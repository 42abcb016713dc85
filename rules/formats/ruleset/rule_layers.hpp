#pragma once

// How rule files are put together: each may extend another, and add-ons go over a base.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

enum class Need : std::uint8_t { table, night };

/// One rule set, as yet unread but for its heading.
struct RuleSource {
  std::string name;
  std::string title;
  /// What it extends comes first, and its own file last.
  std::vector<SourceFile> layers;
  bool is_add_on = false;
  TagSet<Need> needs;
  /// For an add-on: the name of a base that it works on.
  std::string tested_on;
};

// These throw InputError for a fault in a rule file.

/// Notes a fault, and gives nothing, if there is no such rule set.
std::optional<RuleSource> gather_named_rules(const TomlValue& name, const FindRules& find_rules);
/// The file's own rule set, after the base that it is tested on if it is an add-on.
std::vector<RuleSource> gather_for_testing(const SourceFile& source, const FindRules& find_rules);
std::unique_ptr<TomlFile> merged(std::span<const RuleSource> sources);

/// Why the add-on cannot work on that base, if it cannot.
std::optional<std::string> what_is_lacking(const RuleSource& add_on, const RuleSet& base);

}  // namespace vedette
