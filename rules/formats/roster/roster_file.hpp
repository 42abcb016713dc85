#pragma once

// A roster is turned into `[[unit]]` tables, so that one reader checks units from either source.

#include <string>
#include <vector>

#include "rules/formats/roster/roster_cells.hpp"
#include "rules/formats/toml/toml_value.hpp"

namespace vedette {

struct RosterSettings {
  PlaceForm places = PlaceForm::code;
  /// The side for rows that name none.
  std::string side;
  /// The headings of columns to ignore.
  std::vector<std::string> ignored;
  ColumnMatches matches;
  /// Of a workbook. If it is empty, only one sheet may look like a roster.
  std::string sheet;
  /// A row with no id gets none, and not its name.
  bool makes_no_ids = false;
};

struct RosterTables {
  /// Without any row that has a fault.
  Translation units;
  /// In the format of InputError. Empty if there are none.
  std::string faults;
};

RosterTables translate_roster(const SourceFile& source, const RosterSettings& settings);

}  // namespace vedette
