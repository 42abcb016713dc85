#pragma once

#include <span>
#include <vector>

#include "rules/umpire/disclosure.hpp"

namespace vedette {

/// Calls `alter(counter, unit)` on a copy of each unit's counter, and makes all the changes at
/// once.
template <class Alter>
void edit(Disclosure& disclosure, std::span<const UnitIndex> units, Alter alter) {
  std::vector<Sight::Change> changes;
  for (const UnitIndex unit : units) {
    Counter counter = disclosure.truth().counter(unit);
    alter(counter, unit);
    if (counter != disclosure.truth().counter(unit)) changes.push_back({unit, counter});
  }
  if (!changes.empty()) disclosure.change(changes);
}

}  // namespace vedette
