#pragma once

#include "rules/sight/explain/explanation.hpp"
#include "rules/sight/policies/operational.hpp"

namespace vedette {

/// One observer and one target, in different hexes. Either may be hypothetical.
struct Sighting {
  const OperationalJudge& judge;
  const Vocabulary<Terrain>& terrain;
  const Conditions& conditions;
  Stack observer;
  Stack stack;
  /// A unit of `stack`.
  Counter target;
  bool has_aircraft = false;
  bool examined_by_side = false;
  /// Whether rules that shape sight have the last word.
  bool is_provisional = false;
};

Explanation explain_sighting(const Sighting& sighting);

}  // namespace vedette
