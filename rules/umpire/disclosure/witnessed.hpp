#pragma once

#include <set>
#include <span>
#include <vector>

#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// A unit as it stood before a change, and how each viewer saw it.
struct UnitBefore {
  struct Showing {
    bool shown = false;
    bool observed = false;
    Spot at;
  };

  UnitIndex unit;
  Counter counter;
  Viewer owner;
  /// By viewer.
  std::vector<Showing> showings;
};

/// What a side saw happen during a change, beyond the end result.
struct Witnessed {
  /// Simultaneous steps (from, to) by enemy units that were shown at both ends.
  std::set<std::pair<Spot, Spot>> steps;
  /// The starting places of those steps in which no unit stayed in view.
  std::set<Spot> vacated;
  /// Where it observed units being destroyed.
  std::vector<Spot> losses;
  /// Where it lost sight of surviving units at the same time.
  std::vector<Spot> survivors;
};

/// Call these two before the changes are applied.
UnitBefore note_before(const Truth& truth, UnitIndex unit);
std::vector<UnitBefore> note_before(const Truth& truth, std::span<const Change> changes);
/// Call after the changes are applied.
Witnessed witnessed_by(const Truth& truth, Viewer viewer, std::span<const UnitBefore> before);

}  // namespace vedette
