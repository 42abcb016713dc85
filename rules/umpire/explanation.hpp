#pragma once

#include <string>
#include <vector>

#include "rules/umpire/truth.hpp"

namespace vedette {

/// Why one unit does or does not observe another. It words the records that play is judged by.
struct Explanation {
  struct Step {
    std::string rule;
    std::string text;
  };

  /// By this observer.
  bool observed = false;
  /// By the observer's side, through any of its units or its aircraft.
  bool examined = false;
  int distance = 0;
  /// The labels of the hexes that each trace enters. Those off the map are left out.
  std::vector<std::vector<std::string>> traces;
  std::vector<Step> steps;
};

/// The two units must be enemies.
Explanation explain(const Truth& truth, UnitIndex observer, UnitIndex target);

}  // namespace vedette
