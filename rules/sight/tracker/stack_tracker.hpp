#pragma once

#include <memory>
#include <span>

#include "rules/sight/tracker/sight_state.hpp"
#include "rules/sight/tracker/visibility_counts.hpp"

namespace vedette {

/// A quicker way to the same counts as `PairTracker` gives, for the operational policy alone. Whole
/// stacks look at stacks, so it keeps no pairs: for each change, it subtracts the affected hexes'
/// sightings, then adds them again.
class StackTracker {
 public:
  /// Whether the policy decides everything, and the units of a stack all share their sight.
  static bool suits(const SightState& state);

  explicit StackTracker(const SightState& state);

  void count_everything(const SightState& state, VisibilityCounts& counts) const;
  /// Makes the changes to `state.positions`.
  void apply(SightState& state, VisibilityCounts& counts, std::span<const Change> changes) const;

 private:
  /// The line to every offset within reach.
  std::shared_ptr<const std::vector<HexLine>> lines_;
};

}  // namespace vedette
