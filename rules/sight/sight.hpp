#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/sight/tracker/appearances.hpp"
#include "rules/sight/tracker/cloud_tracker.hpp"
#include "rules/sight/tracker/pair_tracker.hpp"
#include "rules/sight/tracker/stack_tracker.hpp"

namespace vedette {

/// Owns the counters, the clouds and the groups' memories, and tracks who sees whom, under any rule
/// set. The cost of a change depends on the enemies within sight range, not on the size of the
/// game. It rolls no dice: the umpire does, between `rejudge` and `publish`.
class Sight {
 public:
  /// A cloud is seen wherever a model of `cloud_height` would be.
  Sight(SightState state, Length cloud_height);

  // After any of these changes, the queries about sight are stale until `rejudge` and `publish`.
  /// Makes room for one more counter, which starts off the board.
  UnitIndex add(SideIndex side);
  /// Each change is for a different unit. Afterwards, no two enemies may share a spot.
  void apply(std::span<const Change> changes);
  void set_group(UnitIndex unit, const Group& group, Viewer viewer);
  /// Returns whether any verdict may change.
  bool set_conditions(const Conditions& conditions);
  /// `clouds` must be sorted. Returns whether they differ from those before.
  bool set_clouds(std::vector<Cloud> clouds);
  void remember(GroupIndex group, UnitIndex target, const Memory& memory);
  /// Counts every unit as affected, as when a new turn brings new dice.
  void affect_everyone();

  /// Brings the verdicts up to date.
  void rejudge();
  /// The targets whose verdicts may have changed since `publish`, in ascending order.
  std::vector<UnitIndex> affected() const;
  /// The pairs on the target whose dice have not been rolled as things stand. They count as rolled
  /// from now on. The rules must shape sight.
  std::vector<KeptPair> take_attempts(UnitIndex target, std::uint32_t turn);
  /// Brings the appearances up to date.
  void publish();

  // Each of these gives what has happened since it was last called.
  std::vector<VisibilityChange> take_visibility_changes() { return appearances_.take_changes(); }
  std::vector<Memories::Splice> take_memory_splices() { return state_.memories.take_splices(); }
  /// Whether the clouds that the viewer sees may have changed.
  bool take_cloud_news(Viewer viewer) { return clouds_.take_news(viewer); }

  const RuleJudge& judge() const { return state_.judge; }
  const Positions& positions() const { return state_.positions; }
  const Groups& groups() const { return state_.groups; }
  const Memories& memories() const { return state_.memories; }
  const CloudCover& clouds() const { return state_.judge.clouds(); }
  const std::vector<Counter>& counters() const { return state_.positions.counters(); }
  /// The stack at `spot`. All lists of units from this class are in ascending order.
  std::vector<UnitIndex> units_at(Spot spot) const { return state_.positions.units_at(spot); }
  /// The units whose gap from `stand` is at most `range`.
  std::vector<UnitIndex> units_within(Length range, const Stand& stand) const {
    return state_.positions.units_within(range, stand);
  }
  /// The other sides' units that are near enough for any verdict between them and this one.
  std::vector<UnitIndex> opponents_near(UnitIndex unit) const;
  std::optional<SideIndex> side_at(Spot spot) const { return state_.positions.side_at(spot); }

  // What groups and viewers see.
  const Appearance& appearance(Viewer viewer, UnitIndex unit) const {
    return appearances_.of(viewer, unit);
  }
  Perception perception(Viewer viewer, UnitIndex unit) const {
    return appearance(viewer, unit).perception;
  }
  std::span<const UnitIndex> displaced_units() const { return appearances_.displaced(); }
  SharedVerdict shared_verdict(GroupIndex group, UnitIndex target) const {
    return counts_.shared(group, target);
  }
  /// What the observer's group perceives, with its side's aircraft unless it is a patrol.
  Perception shared_look(UnitIndex observer, UnitIndex target) const;
  /// The groups that have a verdict on the target or a memory of it, sorted.
  std::vector<GroupIndex> groups_minding(UnitIndex target) const;
  /// Every pair on the target that has a verdict. The rules must give false reports.
  std::span<const KeptPair> pairs_on(UnitIndex target) const { return pairs_.kept().on(target); }
  std::vector<Cloud> clouds_seen_by(Viewer viewer) const;
  /// Whether the viewer's units would sight a stationary enemy at `stand` with no roll, whatever
  /// the rule set's own markers and, if `traits` is not given, whatever its traits. If `posts` is
  /// not empty, only units at those spots count.
  bool could_find(Viewer viewer, const Stand& stand, std::optional<TraitSet> traits,
                  std::span<const Spot> posts) const;

  // What one unit sees.
  /// Empty unless they are on the board, and of different sides or with fog between them.
  Verdict verdict(UnitIndex observer, UnitIndex target) const;
  /// The roll that would spot the target if no dice had found it yet. 0 for none.
  int first_roll_needed(UnitIndex observer, UnitIndex target) const;
  /// These two are for a target that may be imagined. The second traces no line.
  Verdict look_at(UnitIndex observer, const Stance& target, Relations given = {}) const;
  Verdict at_best(UnitIndex observer, const Stance& target) const;
  // For the rest, the units must be on the board.
  Stance stance_of(UnitIndex unit) const;
  Relations relations_between(UnitIndex observer, UnitIndex target) const;
  /// The situation that the sight rules are tested against.
  Situation situation_of(UnitIndex observer, UnitIndex target) const;
  /// `name_of` names troops that screen the target.
  Explanation explain(UnitIndex observer, UnitIndex target,
                      const std::function<std::string(UnitIndex)>& name_of,
                      const Vocabulary<Terrain>& terrain) const;
  Explanation explain(UnitIndex observer, const Counter& imagined, Relations given,
                      const std::function<std::string(UnitIndex)>& name_of,
                      const Vocabulary<Terrain>& terrain) const;

 private:
  bool keeps_stances() const { return !pairs_.stances().by_unit.empty(); }
  void make_room();
  void doubt_everything();
  void doubt_neighbours_of(const Counter& counter);
  void doubt_borrowers_from(const Counter& counter);
  void doubt_cloud(const Cloud& cloud, bool has_cleared);
  void add_screens(UnitIndex observer, const Stance& target, Circumstances& circumstances) const;
  Stance stance_towards(UnitIndex observer, UnitIndex target) const;
  Verdict verdict_given(UnitIndex observer, UnitIndex target, Relations given) const;
  bool has_aircraft(UnitIndex observer, const Counter& target) const;

  SightState state_;
  VisibilityCounts counts_;
  PairTracker pairs_;
  /// Does the work of `pairs_`, where it can.
  std::optional<StackTracker> stacks_;
  CloudTracker clouds_;
  Appearances appearances_;
};

}  // namespace vedette
