#pragma once

#include <span>
#include <vector>

#include "rules/sight/explain/operational_explanation.hpp"
#include "rules/sight/tracker/visibility_counts.hpp"

namespace vedette {

/// Keeps the visibility counts up to date under the operational policy, in which stacks observe
/// stacks. For each change, it subtracts the affected hexes' sightings, then adds them again.
class StackTracker {
 public:
  /// `rules` and `map` must outlive the tracker.
  StackTracker(const OperationalRules& rules, const HexMap& map, std::vector<SideTraitSet> sides,
               const Conditions& conditions);

  int reach() const { return judge_.rules->reach(); }
  /// Returns whether the new conditions affect sight.
  bool set_conditions(const Conditions& conditions);
  void count_everything(VisibilityCounts& counts) const;
  void apply(VisibilityCounts& counts, std::span<const Change> changes) const;

  Perception look(const VisibilityCounts& counts, UnitIndex observer, UnitIndex target) const;
  /// Returns a predicate: whether a given observer would see a hypothetical, unstacked `target`.
  auto detection_test_for(const VisibilityCounts& counts, const Counter& target) const {
    return [this, &counts, target](UnitIndex observer) {
      const Stack alone{target.at.hex(), judge_.map->terrain_at(target.at.hex()), {}};
      return look_from(outlook_of(counts, observer), alone, target).observed;
    };
  }
  Explanation explain(const VisibilityCounts& counts, UnitIndex observer, UnitIndex target,
                      const Vocabulary<Terrain>& terrain, const Conditions& conditions) const;

 private:
  bool has_aircraft(SideIndex side) const { return sides_[side].any_of(judge_.rules->air); }
  Stack stack_at(const VisibilityCounts& counts, Hex hex) const;
  /// The unit's stack as an observer. It sees nothing if the unit is a dummy.
  Stack outlook_of(const VisibilityCounts& counts, UnitIndex unit) const;
  Look look_from(const Stack& observer, const Stack& stack, const Counter& target) const;
  void count_pairs(VisibilityCounts& counts, Hex hex, std::size_t line_count, int sign) const;
  void count_look(VisibilityCounts& counts, const Stack& observer, const HexLine& line,
                  const Stack& target, int sign) const;
  void count_air(VisibilityCounts& counts, const Stack& stack, int sign) const;

  Judge judge_;
  /// The line to every offset within reach.
  std::vector<HexLine> lines_;
  std::vector<SideTraitSet> sides_;
};

}  // namespace vedette
