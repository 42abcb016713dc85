#pragma once

#include <span>
#include <vector>

#include "rules/rulebook/conditions.hpp"
#include "rules/sight/explain/explanation.hpp"
#include "rules/sight/tracker/visibility_counts.hpp"

namespace vedette {

/// Keeps the visibility counts up to date under a policy that judges each pair of units separately.
/// For each change, it subtracts the sightings by and of that unit, then adds them again.
template <class Judge>
class PairTracker {
 public:
  PairTracker(Judge judge, const VisibilityCounts& counts)
      : judge_(judge), stances_(counts.counters().size()) {
    for (UnitIndex unit = 0; unit < stances_.size(); ++unit) {
      if (counts.counters()[unit].on_board)
        stances_[unit] = judge_.stance_of(counts.counters()[unit]);
    }
  }

  int reach() const { return judge_.reach(); }
  bool set_conditions(const Conditions& conditions) { return judge_.set_conditions(conditions); }

  void count_everything(VisibilityCounts& counts) const {
    for (UnitIndex unit = 0; unit < stances_.size(); ++unit) count_around(counts, unit, unit, +1);
  }

  void apply(VisibilityCounts& counts, std::span<const Change> changes) {
    stances_.resize(counts.counters().size());
    for (const auto& [unit, counter] : changes) {
      auto stance = counter.on_board ? judge_.stance_of(counter) : typename Judge::Stance();
      const bool matters =
          counter.on_board != counts.counters()[unit].on_board || stance != stances_[unit];
      if (matters) count_around(counts, unit, 0, -1);
      counts.replace(unit, counter);
      stances_[unit] = std::move(stance);
      if (matters) count_around(counts, unit, 0, +1);
    }
  }

  Perception look(const VisibilityCounts& /*counts*/, UnitIndex observer, UnitIndex target) const {
    return judge_.perceive(stances_[observer], stances_[target]);
  }

  /// Returns a predicate: whether a given observer would detect the hypothetical `target`.
  auto detection_test_for(const VisibilityCounts& /*counts*/, const Counter& target) const {
    return [this, stance = judge_.stance_of(target)](UnitIndex observer) {
      return judge_.perceive(stances_[observer], stance).is_disclosed();
    };
  }

  Explanation explain(const VisibilityCounts& counts, UnitIndex observer, UnitIndex target,
                      const Vocabulary<Terrain>& terrain, const Conditions& /*conditions*/) const {
    const Counter& looking = counts.counters()[observer];
    Explanation told = judge_.explain(looking, counts.counters()[target], terrain);
    if (!told.examined && counts.perception(looking.side, target).examined) {
      told.examined = true;
      told.say(told.steps.back().rule, "Another unit of its side observes it, and may examine it.");
    }
    return told;
  }

 private:
  /// Counts sightings in both directions between `unit` and each enemy with an index >= `first`.
  void count_around(VisibilityCounts& counts, UnitIndex unit, UnitIndex first, int sign) const {
    const Counter& counter = counts.counters()[unit];
    if (!counter.on_board) return;
    counts.visit_near(counter.at, judge_.reach(), [&](UnitIndex other) {
      const SideIndex side = counts.counters()[other].side;
      if (other < first || side == counter.side) return;
      counts.count(counter.side, other, look(counts, unit, other), sign);
      counts.count(side, unit, look(counts, other, unit), sign);
    });
  }

  Judge judge_;
  /// By unit.
  std::vector<typename Judge::Stance> stances_;
};

}  // namespace vedette
