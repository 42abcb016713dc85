#pragma once

// Says a module's hex numbers in the terms of `[map.numbering]`.

#include <string>

#include "rules/formats/vassal/hex_plan.hpp"

namespace vedette::vassal {

struct PrintedLabels {
  /// Empty if the map gets plain numbers.
  std::string toml;
  /// The plan's, with the numbering that `toml` gives it.
  HexGrid grid;
};

PrintedLabels printed_labels_for(const HexPlan& plan, Findings& findings);

}  // namespace vedette::vassal
