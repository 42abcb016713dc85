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
  /// By viewer.
  std::vector<Showing> showings;
};

/// What a side saw happen, beyond what it can now see standing there.
struct Witnessed {
  /// Steps, made at the same instant, by enemy units that were shown at both ends.
  std::set<std::pair<Spot, Spot>> steps;
  /// The places that such steps began in, and in which no unit stayed in view.
  std::set<Spot> vacated;
  /// Where it observed units being destroyed.
  std::vector<Spot> losses;
  /// Where it also lost sight of units that survived.
  std::vector<Spot> survivors;
};

/// To be called before the changes are applied.
std::vector<UnitBefore> note_before(const Truth& truth, std::span<const Change> changes);
/// To be called after.
Witnessed witnessed_by(const Truth& truth, Viewer viewer, std::span<const UnitBefore> before);

}  // namespace vedette
