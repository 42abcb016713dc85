#pragma once

// The `[[expect]]` tables of a rule file. Each has its own two units, on a board made for them.

#include <memory>
#include <vector>

#include "rules/formats/bundled.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Whether the file is a rule file and not a scenario. Throws InputError if it is not TOML.
bool is_a_rule_file(const SourceFile& source);

/// A scenario for each test, in which unit 0 looks at unit 1. Throws InputError.
std::vector<std::shared_ptr<const Scenario>> read_rule_tests(
    const SourceFile& source, const FindRules& find_rules = find_bundled_rules);

}  // namespace vedette
