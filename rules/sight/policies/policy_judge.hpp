#pragma once

// The four policies behind one face. A policy says whether there is a line, and what it discloses.

#include "rules/rulebook/rule.hpp"
#include "rules/sight/policies/policy.hpp"

namespace vedette {

/// Everything about a unit that affects sight, as an observer and as a target. While it stays the
/// same, so do the unit's verdicts.
struct Stance {
  RuleSubject aspect;
  Facing facing = 0;
  /// Whether it is lit, in smoke, or in company.
  Relations surroundings;
  bool has_eyes = false;
  bool is_in_a_screen = false;
  /// The one that the policy reads. The `lines` policy on hexes reads none.
  std::variant<Stack, TacticalJudge::Stance, GradedJudge::Stance> by_policy;

  /// On a table.
  const Footing& footing() const { return std::get<GradedJudge::Stance>(by_policy); }

  friend bool operator==(const Stance&, const Stance&) = default;
};

/// One unit that looks, and one that it looks at, for an explanation. Either may be imagined.
struct Encounter {
  const Counter& observer;
  const Stance& here;
  const Counter& target;
  const Stance& there;
  /// What the observer's group perceives of the target.
  Perception shared;
  /// Whether aircraft look for the target too, if the weather lets them.
  bool has_aircraft = false;
};

class PolicyJudge {
 public:
  /// `rules` and `board` must outlive the judge, and be for the same kind of board.
  PolicyJudge(const SightRules& rules, const Board& board);

  /// Returns whether the new conditions make a difference.
  bool set_conditions(const Conditions& conditions);

  /// Null under any other policy.
  const OperationalJudge* operational() const { return std::get_if<OperationalJudge>(&judge_); }
  const LineRules* lines() const;
  /// The longest gap across which it discloses anything.
  Length reach() const;
  /// The markers that make a difference to it.
  MarkerSet markers() const;

  /// For a unit that is alone in its place, with every trait and marker that it has.
  Stance stance_of(const Counter& unit) const;
  Perception perceive(const Stance& observer, const Stance& target) const;
  /// No less than `perceive` gives, and far cheaper, since it traces no line.
  Perception at_best(const Stance& observer, const Stance& target) const;
  /// On hexes: whether a target that took no cover would be observed there.
  bool has_line_into_cover(const Stance& observer, const Stance& target) const;
  /// Whether the side's aircraft examine the target.
  bool is_examined_from_the_air(const Encounter& encounter) const;
  /// Under the `lines` policy it has no steps. It `is_provisional` if rules have the last word.
  Explanation explain(const Encounter& encounter, const Conditions& conditions,
                      const Vocabulary<Terrain>& terrain, bool is_provisional) const;

 private:
  const Board* board_;
  std::variant<const LineRules*, OperationalJudge, TacticalJudge, GradedJudge> judge_;
};

}  // namespace vedette
