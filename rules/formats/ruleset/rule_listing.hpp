#pragma once

// Rule files that have been put together, written out again: for people, and for clients.

#include <string_view>
#include <vector>

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

inline constexpr std::string_view assumed_mark = "(assumed)";

/// Every value under its dotted name, in the order of the files. A row is one line, in which each
/// assumed number is followed by the mark. `assumed = true` in a table marks all that the same file
/// puts in that table.
std::vector<Setting> settings_in(const TomlValue& root);

/// TOML that reads as the same rules. It keeps the order of the rows, on which their sense depends.
std::string as_one_file(const TomlValue& root);

}  // namespace vedette
