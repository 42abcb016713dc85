#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "rules/formats/roster/roster_columns.hpp"

namespace vedette {

/// What is wrong with a cell, and what would be right.
struct CellFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct CellHabits {
  bool is_on_a_table = false;
  /// Nothing if the file does not show which it uses.
  std::optional<char> decimal_mark;
};

/// Without what keeps a spreadsheet from reading it as a number or a formula. Empty for a dash.
std::string_view bare_cell(std::string_view cell);

/// A bare cell's value in TOML. Throws CellFault only for what the reader of a `[[unit]]` table
/// could not see.
std::string toml_for_cell(std::string_view cell, CellKind kind, const CellHabits& habits);

}  // namespace vedette
