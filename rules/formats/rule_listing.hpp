#pragma once

// A rule file in lines for people to read.

#include <string_view>
#include <vector>

#include "rules/formats/toml_value.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

inline constexpr std::string_view assumed_mark = "(assumed)";

/// Every value under its dotted name, in the order of the files. A row is one line, in which each
/// assumed number is followed by the mark. `assumed = true` in a table marks all that the same file
/// puts in that table.
std::vector<Setting> settings_in(const TomlValue& root);

}  // namespace vedette
