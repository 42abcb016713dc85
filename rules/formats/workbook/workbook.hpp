#pragma once

// The sheets of an .xlsx or .ods file, each as it would be saved in CSV. Nothing is calculated.

#include <string>
#include <vector>

#include "rules/text/source.hpp"

namespace vedette {

/// What stands for a formula that was saved without its result.
inline constexpr const char* uncalculated_cell = "#UNCALCULATED!";

struct Worksheet {
  std::string name;
  /// With commas, and a line for each row.
  std::string csv;
  bool is_hidden = false;
  /// Why it cannot be read, as "LINE:COLUMN: cause". The other sheets may still be of use.
  std::string fault;
};

/// Those that hold anything. Throws InputError.
std::vector<Worksheet> read_workbook(const SourceFile& file);

}  // namespace vedette
