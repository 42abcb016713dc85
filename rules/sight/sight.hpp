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

/// Owns the counters, and tracks what each side perceives of each one, under any policy. The cost
/// of a change depends on the number of enemies within sight range, not on the size of the game.
class Sight {
 public:
  /// `rules` and `board` must outlive this object, and be for the same kind of board.
  Sight(const SightRules& rules, const Board& board, const std::vector<SideTraitSet>& sides,
        std::vector<Counter> counters, const Conditions& conditions);

  /// Makes room for one more counter, which starts off the board.
  UnitIndex add(SideIndex side) { return counts_.add(side); }
  /// Each change is for a different unit. Afterwards, no two enemies may share a spot.
  void apply(std::span<const Change> changes);
  /// Returns whether the new conditions affect sight.
  bool set_conditions(const Conditions& conditions);
  /// The perceptions that have changed since the last call, or since construction.
  std::vector<VisibilityChange> take_visibility_changes() {
    return counts_.take_visibility_changes();
  }

  const std::vector<Counter>& counters() const { return counts_.counters(); }
  /// The stack at `spot`. All unit lists from this class are in ascending order.
  std::vector<UnitIndex> units_at(Spot spot) const;
  /// The units whose gap from `stand` is at most `range`.
  std::vector<UnitIndex> units_within(Length range, const Stand& stand) const;
  std::optional<SideIndex> side_at(Spot spot) const;

  Perception perception(SideIndex viewer, UnitIndex unit) const {
    return counts_.perception(viewer, unit);
  }
  /// What one unit perceives of another. Both must be on the board.
  Perception look(UnitIndex observer, UnitIndex target) const;
  Explanation explain(UnitIndex observer, UnitIndex target, const Vocabulary<Terrain>& terrain,
                      const Conditions& conditions) const;
  /// The viewer's units that observe this one.
  std::vector<UnitIndex> observers(SideIndex viewer, UnitIndex target) const;
  /// The longest sight range, in hexes. Meaningless on a table.
  int reach() const;
  /// Whether the viewer's units would detect a stationary, unmarked enemy at `stand`. If `posts` is
  /// not empty, only units at those spots count. `posts` must be in map order.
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
