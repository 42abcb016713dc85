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

/// One rule set, of which only the heading has been read.
struct RuleSource {
  std::string name;
  std::string title;
  /// The files that it extends come first, and its own file last.
  std::vector<SourceFile> layers;
  bool is_add_on = false;
  TagSet<Need> needs;
  /// For an add-on: the name of a base that it works on.
  std::string tested_on;
};

// These throw InputError for a fault in a rule file.

/// Records a fault, and returns nothing, if there is no such rule set.
std::optional<RuleSource> gather_named_rules(const TomlValue& name, const FindRules& find_rules);
/// The file's rule set. If it is an add-on, its `tested_on` base comes first.
std::vector<RuleSource> gather_for_testing(const SourceFile& source, const FindRules& find_rules);
std::unique_ptr<TomlFile> merged(std::span<const RuleSource> sources);

/// Why the add-on cannot work on that base, if it cannot.
std::optional<std::string> what_is_lacking(const RuleSource& add_on, const RuleSet& base);

}  // namespace vedette
