#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "rules/sight/policies/policy.hpp"
#include "rules/sight/tracker/idle_tracker.hpp"
#include "rules/sight/tracker/pair_tracker.hpp"
#include "rules/sight/tracker/stack_tracker.hpp"

namespace vedette {

/// Holds the counters, and keeps up to date what each side perceives of each, under any policy. The
/// cost of a change depends on how many enemies are within sight of it, and not on the game's size.
class Sight {
 public:
  /// `rules` and `board` must outlive it, and suit each other.
  Sight(const SightRules& rules, const Board& board, const std::vector<SideTraitSet>& sides,
        std::vector<Counter> counters, const Conditions& conditions);

  /// Makes room for one more counter, which starts off the board.
  UnitIndex add(SideIndex side) { return counts_.add(side); }
  /// Each is for a different unit. They must leave no enemies in one place.
  void apply(std::span<const Change> changes);
  /// Whether that makes any difference to sight.
  bool set_conditions(const Conditions& conditions);
  /// The perceptions that differ from when this was last called, or from the start.
  std::vector<VisibilityChange> take_visibility_changes() {
    return counts_.take_visibility_changes();
  }

  const std::vector<Counter>& counters() const { return counts_.counters(); }
  /// The stack there. This and each other list of units is in ascending order.
  std::vector<UnitIndex> units_at(Spot spot) const;
  /// Those whose gap from `stand` is at most `range`.
  std::vector<UnitIndex> units_within(Length range, const Stand& stand) const;
  std::optional<SideIndex> side_at(Spot spot) const;

  Perception perception(SideIndex viewer, UnitIndex unit) const {
    return counts_.perception(viewer, unit);
  }
  /// What one unit on the board makes of another.
  Perception look(UnitIndex observer, UnitIndex target) const;
  Explanation explain(UnitIndex observer, UnitIndex target, const Vocabulary<Terrain>& terrain,
                      const Conditions& conditions) const;
  /// The viewer's units that observe this one.
  std::vector<UnitIndex> observers(SideIndex viewer, UnitIndex target) const;
  /// In hexes, how far any unit can see. It means nothing on a table.
  int reach() const;
  /// Whether an enemy standing quietly there would be found. Only the viewer's units count, and
  /// with `posts` only those that stand in one of those, which are in map order.
  bool could_find(SideIndex viewer, const Stand& stand, std::span<const Spot> posts = {}) const;

 private:
  using Tracker =
      std::variant<StackTracker, PairTracker<TacticalJudge>, PairTracker<GradedJudge>, IdleTracker>;

  static Tracker tracker_for(const SightRules& rules, const VisibilityCounts& counts,
                             const std::vector<SideTraitSet>& sides, const Conditions& conditions);
  void count_everything();

  VisibilityCounts counts_;
  Tracker tracker_;
};

}  // namespace vedette
