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

enum class PlaceForm : std::uint8_t { code, printed_label, point };

struct CellFormat {
  PlaceForm places = PlaceForm::code;
  /// Nothing if the file does not show which it uses.
  std::optional<char> decimal_mark;
  bool is_from_a_workbook = false;

  bool is_on_a_table() const { return places == PlaceForm::point; }
};

/// Strips the `="..."` or apostrophe that stops a spreadsheet from reading the cell as a number or
/// a formula. Empty for a dash.
std::string_view bare_cell(std::string_view cell);

/// Converts the result of `bare_cell` to a TOML value. Throws CellFault only for errors that the
/// `[[unit]]` reader could not detect.
std::string toml_for_cell(std::string_view cell, CellKind kind, const CellFormat& habits);

}  // namespace vedette
