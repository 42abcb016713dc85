#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/umpire/state/spotting.hpp"

namespace vedette {

class Truth;

/// Answers who sees whom, by whichever sight engine the game uses and the referee's rulings.
class Observations {
 public:
  explicit Observations(const Truth& truth) : truth_(truth) {}

  /// What the rules of sight give, unless it is overruled.
  Perception perception(Viewer viewer, UnitIndex unit) const;
  /// The same, with the rest of how it shows.
  const Appearance& appearance(Viewer viewer, UnitIndex unit) const;
  /// Whether the target is observed by those that share their sight with the unit.
  bool is_observed_for(UnitIndex unit, UnitIndex target) const;
  Spot seeming_place(Viewer viewer, UnitIndex unit) const;
  /// Of any side, seen or not.
  std::vector<UnitIndex> units_seeming_at(Viewer viewer, Spot spot) const;
  /// Whether an enemy standing quietly there would be found, as `Sight::could_find`.
  bool could_find(Viewer viewer, const Stand& stand, std::optional<TraitSet> traits,
                  std::span<const Spot> posts) const;
  /// Whether it is kept from the viewer whatever the rules say: by the referee, or until
  /// deployment is over.
  bool is_veiled(Viewer viewer, UnitIndex unit) const;
  /// The same, or revealed to it.
  bool is_overruled(Viewer viewer, UnitIndex unit) const;

  // By the rules alone, for two units on the board and of different sides.
  Perception look(UnitIndex observer, UnitIndex target) const;
  /// With all that share their sight with the observer.
  Perception shared_look(UnitIndex observer, UnitIndex target) const;
  /// With all of a side, shared or not.
  Perception look_of_side(SideIndex side, UnitIndex target) const;
  /// Those of its units that observe the target.
  std::vector<UnitIndex> observers(SideIndex side, UnitIndex target) const;
  /// Whether or not that discloses it.
  Grade grade(UnitIndex observer, UnitIndex target) const;
  Explanation explain(UnitIndex observer, UnitIndex target) const;

 private:
  const Truth& truth_;
};

}  // namespace vedette
