#pragma once

#include "rules/sight/tracker/kept_pairs.hpp"
#include "rules/sight/tracker/sight_state.hpp"
#include "rules/sight/tracker/visibility_counts.hpp"

namespace vedette {

/// Keeps the visibility counts up to date under any policy and any rules. It looks only at enemies
/// within the judge's reach, and keeps only the pairs that matter:
///
/// - enough witnesses to give each group's shared verdict on each target;
/// - each pair that rolls dice, since every observer has its own;
/// - each pair that would matter but for troops in the way;
/// - each pair on enemy troops that are in the way of a kept pair, and hide it only if observed;
/// - every pair with a verdict, if the rules give false reports or warnings.
///
/// So a pair that is not kept has a verdict that its group's shared one covers. Its line is traced
/// only if its best case would add to that, or a witness is lost.
class PairTracker {
 public:
  // Each of these notes what the next `update` must look at.
  /// The unit's stance may have changed.
  void doubt_stance(UnitIndex unit) { doubted_stances_.insert(unit); }
  /// Its verdicts, and those on it, may have changed even if its stance has not.
  void doubt_unit(UnitIndex unit);
  /// Verdicts on it may have changed.
  void doubt_target(UnitIndex unit) { doubted_targets_.insert(unit); }
  /// Smoke has come into this box, or gone from it.
  void doubt_lines_through(Box box, bool has_cleared) { smoke_.push_back({box, has_cleared}); }

  void update(const SightState& state, VisibilityCounts& counts);

  // The rest are as of the last `update`.
  const Stances& stances() const { return stances_; }
  const KeptPairs& kept() const { return kept_; }
  KeptPairs& kept() { return kept_; }

 private:
  class Update;

  struct SmokeChange {
    Box box;
    bool has_cleared;
  };

  Stances stances_;
  KeptPairs kept_;

  UnitSet doubted_stances_;
  UnitSet doubted_observers_;
  UnitSet doubted_targets_;
  std::vector<SmokeChange> smoke_;
};

}  // namespace vedette
