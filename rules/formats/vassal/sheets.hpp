#pragma once

// Cuts a plan into rectangles, one for each part of it that is numbered in its own way.

#include <string>
#include <vector>

#include "rules/formats/vassal/hex_plan.hpp"

namespace vedette::vassal {

struct Sheet {
  Site site;
  /// As `Site::pattern` gives it.
  std::string pattern;
  ColumnAndRow first;
  ColumnAndRow last;
};

/// They cover the plan. There are none if it has no numbers, or too many ways of numbering. Unless
/// `heeds_zones`, a zone's name is no part of a label.
std::vector<Sheet> sheets_of(const HexPlan& plan, bool heeds_zones);

/// Every hex of the grid, row by row.
std::vector<ColumnAndRow> hexes_of(const HexGrid& grid);

}  // namespace vedette::vassal
