#pragma once

#include "rules/sight/memories.hpp"
#include "rules/sight/policies/rule_judge.hpp"
#include "rules/sight/tracker/positions.hpp"
#include "rules/sight/tracker/stances.hpp"

namespace vedette {

struct SightOfSide {
  SideTraitSet traits;
  /// Those that are told what its aircraft see.
  std::vector<Viewer> viewers;
};

/// Gives `at_home`, `trespassing` and `neighbours`. It may be empty.
using HomeRelations = std::function<Relations(const Counter& observer, const Counter& target)>;

/// Everything that a verdict depends on. The trackers read it, and keep what follows from it.
struct SightState {
  RuleJudge judge;
  std::vector<SightOfSide> sides;
  HomeRelations home_relations;
  Positions positions;
  Groups groups;
  Memories memories;
  /// A side's viewers must find each other's units too.
  bool has_fog_between_friends = false;

  /// Whether a stance follows from its counter alone, and costs less to work out than to fetch from
  /// memory. Then none is kept.
  bool has_plain_stances() const {
    return !positions.board().is_table() && !judge.book().shapes_sight &&
           judge.book().company_within == 0 && judge.policy().operational() == nullptr;
  }
  /// Worked out afresh. The unit must be on the board.
  Stance stance_of(UnitIndex unit) const;
  /// Under the operational policy: all the units in the hex.
  Stack stack_at(Hex hex) const;
  /// Whether the unit has a marker that counts for its stack only where the rules show the unit.
  bool lends_markers(const Counter& unit) const;
  /// The target's stance without the markers of stackmates that the rules hide from the observer,
  /// which would give them away. Nothing if there are none.
  std::optional<Stance> without_hidden_stackmates(UnitIndex observer, UnitIndex target,
                                                  const Stances& stances) const;
  /// Those that the stances do not give.
  Relations relations_between(UnitIndex observer, UnitIndex target) const;
  /// Whether they are of different sides, or friends with fog between them. Allies must find each
  /// other too.
  bool are_strangers(UnitIndex first, UnitIndex second) const {
    return positions[first].side != positions[second].side ||
           (has_fog_between_friends && have_different_commanders(first, second));
  }
  /// Whether they are that, and both on the board.
  bool are_opposed(UnitIndex first, UnitIndex second) const {
    return are_strangers(first, second) && positions[first].on_board && positions[second].on_board;
  }
  /// A patrol has no commander.
  bool have_different_commanders(UnitIndex first, UnitIndex second) const;
  /// The judge's verdict as it stands for this pair. A friend does not hide: it is seen in full
  /// wherever an enemy could be spotted, and from its own place.
  Verdict between(UnitIndex observer, UnitIndex target, const Verdict& judged) const {
    return positions[observer].side != positions[target].side
               ? judged
               : on_a_friend(observer, target, judged);
  }
  Verdict on_a_friend(UnitIndex observer, UnitIndex target, const Verdict& judged) const;
  /// Whether the side has aircraft, and no rule hides the unit from them.
  bool is_sought_from_the_air(SideIndex side, const Counter& unit) const;
  bool is_examined_from_the_air(SideIndex side, UnitIndex unit) const;
};

}  // namespace vedette
