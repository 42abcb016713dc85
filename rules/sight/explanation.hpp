#pragma once

#include <string>
#include <vector>

#include "rules/sight/operational.hpp"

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

/// One observer and one target, in different hexes. Either may be imagined.
struct Sighting {
  const Judge& judge;
  const Vocabulary<Terrain>& terrain;
  const Conditions& conditions;
  Stack observer;
  Stack stack;
  /// A unit of `stack`.
  Counter target;
  bool has_aircraft = false;
  bool examined_by_side = false;
};

Explanation explain(const Sighting& sighting);

}  // namespace vedette
