#pragma once

// Dead ground behind troops: the only case in which a third unit affects sight between two others.

#include <map>

#include "rules/sight/tracker/sight_state.hpp"

namespace vedette {

/// A verdict, and the troops whose dead ground hid the target, if any did.
struct Judgement {
  Verdict verdict;
  std::optional<UnitIndex> screen;
};

/// How far the centre of a hidden target can be from that of troops that rise so high above it.
Length depth_of_dead_ground(const Positions& positions, Length height, Length multiplier);

/// Finds the troops that hide things from one observer. Enemy troops count only while it observes
/// them, or their dead ground would give them away, so it may have to judge them first.
class TroopScreens {
 public:
  /// The arguments must not change while it lives.
  TroopScreens(const SightState& state, const Stances& stances, UnitIndex observer)
      : state_(state), stances_(stances), observer_(observer) {}

  std::optional<UnitIndex> before(const Footing& target, Length multiplier);

  /// The enemy troops that it has had to judge.
  const std::map<UnitIndex, Judgement>& consulted() const { return consulted_; }

 private:
  struct Search {
    std::optional<UnitIndex> screen;
    /// If there is no screen so far: enemy troops in the way that have not been judged.
    std::optional<UnitIndex> unjudged;
  };

  Search search(const Footing& target, Length multiplier) const;
  void consult(UnitIndex troops);

  const SightState& state_;
  const Stances& stances_;
  UnitIndex observer_;
  std::map<UnitIndex, Judgement> consulted_;
};

}  // namespace vedette
