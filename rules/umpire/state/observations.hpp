#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/sight/sight.hpp"

namespace vedette {

class Truth;

/// Answers who sees whom, by the rules of sight and the referee's rulings.
class Observations {
 public:
  explicit Observations(const Truth& truth) : truth_(truth) {}

  /// The perception that the sight rules give, unless it is overruled.
  Perception perception(Viewer viewer, UnitIndex unit) const;
  /// The perception together with any guise and false report. Empty if it is overruled.
  const Appearance& appearance(Viewer viewer, UnitIndex unit) const;
  /// Whether `target` is observed by `unit` or by any unit that shares sight with it.
  bool is_observed_for(UnitIndex unit, UnitIndex target) const;
  Spot apparent_spot(Viewer viewer, UnitIndex unit) const;
  /// The units whose apparent position to `viewer` is `spot`, of any side, seen or not.
  std::vector<UnitIndex> units_apparently_at(Viewer viewer, Spot spot) const;
  /// Whether the unit is hidden from the viewer whatever the rules say: by a referee's ruling, or
  /// because deployment is not over.
  bool is_forced_hidden(Viewer viewer, UnitIndex unit) const;
  /// Whether the unit is veiled from the viewer, or revealed to it by the referee.
  bool is_overruled(Viewer viewer, UnitIndex unit) const;

  // What one unit perceives of another, ignoring rulings. They must be on the board and of
  // different sides.
  Perception look(UnitIndex observer, UnitIndex target) const;
  /// Like `look`, combined over all the units that share sight with the observer.
  Perception shared_look(UnitIndex observer, UnitIndex target) const;
  /// Like `look`, combined over a whole side, whether or not its units share sight.
  Perception look_of_side(SideIndex side, UnitIndex target) const;
  /// The side's units that observe the target, other than patrols.
  std::vector<UnitIndex> observers(SideIndex side, UnitIndex target) const;
  /// The target's grade, whether or not it is disclosed.
  Grade grade(UnitIndex observer, UnitIndex target) const;
  Explanation explain(UnitIndex observer, UnitIndex target) const;

 private:
  const Truth& truth_;
};

}  // namespace vedette
