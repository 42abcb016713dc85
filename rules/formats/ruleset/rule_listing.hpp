#pragma once

// Writes merged rule files out again, for people and for clients.

#include <string_view>
#include <vector>

#include "rules/formats/toml/toml_value.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

inline constexpr std::string_view assumed_mark = "(assumed)";

/// Every value under its dotted name, in file order. A rule is one line, in which each assumed
/// number is followed by `assumed_mark`. `assumed = true` in a table marks everything that the same
/// file puts in that table.
std::vector<Setting> settings_in(const TomlValue& root);

/// TOML that reads back as the same rules. It keeps the rules' order, which affects their meaning.
std::string as_one_file(const TomlValue& root);

}  // namespace vedette
