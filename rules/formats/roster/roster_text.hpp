#pragma once

#include <string>
#include <vector>

#include "rules/formats/roster/roster_columns.hpp"
#include "rules/text/source.hpp"

namespace vedette {

struct RosterText {
  /// Decoded. A workbook's sheet is as it would be saved in CSV.
  std::string text;
  /// These three are empty unless it is a workbook.
  std::string sheet;
  std::vector<std::string> sheets;
  /// The other sheets that look like rosters, if none was asked for.
  std::vector<std::string> rivals;
};

/// `sheet` may be empty, for the first that looks like a roster. Throws InputError.
RosterText roster_text_in(const SourceFile& source, const std::string& sheet,
                          const ColumnMatches& matches);

}  // namespace vedette
