#pragma once

// Sight for one observer and one target, under any rule set. The policy says whether there is a
// line, and the rules give the range, what is shown and what must be rolled. It rolls no dice.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/board/table/smoke.hpp"
#include "rules/rulebook/rulebook.hpp"
#include "rules/sight/policies/policy_judge.hpp"
#include "rules/sight/verdict.hpp"

namespace vedette {

/// What a verdict depends on, beyond the two units and the board.
struct Circumstances {
  /// The relations that the two stances do not give, such as `spotted`.
  Relations given;
  /// The troops, if any, that have the target in their dead ground under this multiplier.
  std::function<std::optional<UnitIndex>(Length multiplier)> screen;
};

class RuleJudge {
 public:
  /// `book`, `policy` and `board` must outlive the judge.
  RuleJudge(const Rulebook& book, const SightRules& policy, const Board& board,
            const Conditions& conditions);

  /// Returns whether any verdict may change.
  bool set_conditions(const Conditions& conditions);
  /// The stances of units near the clouds that change are out of date afterwards.
  void set_clouds(CloudCover clouds) { clouds_ = std::move(clouds); }

  const Rulebook& book() const { return *book_; }
  const PolicyJudge& policy() const { return policy_; }
  const CloudCover& clouds() const { return clouds_; }
  /// Across a longer gap than this, every verdict is empty.
  Length reach() const { return reach_; }
  /// The traits and the markers that some rule, or for markers the policy, asks about.
  TraitSet traits() const { return traits_; }
  MarkerSet markers() const { return markers_; }
  /// The multipliers that dead ground behind troops may have now. Empty if troops have none.
  std::span<const Length> troop_multipliers() const { return troop_multipliers_; }
  bool screens(TraitSet traits) const {
    return !troop_multipliers_.empty() && traits.any_of(policy_.lines()->screening_troops);
  }

  /// For a unit that is alone.
  Stance stance_of(const Counter& unit, SideTraitSet side = {}) const;
  Situation situation_of(const Stance& observer, const Stance& target, Relations given) const;
  Verdict judge(const Stance& observer, const Stance& target,
                const Circumstances& circumstances = {}) const;
  /// The most that any line could give, without tracing one.
  Verdict at_best(const Stance& observer, const Stance& target, Relations given) const;
  /// Whether the target is undisclosed only because of the cover that it is in.
  bool has_line_into_cover(const Stance& observer, const Stance& target) const;
  /// Whether the rules alone would let the target be observed, whatever the line and its cover.
  bool lets_it_be_observed(const Stance& observer, const Stance& target, Relations given) const;
  /// Whether a rule hides the unit from an observer that is no unit, such as an aircraft.
  bool hides_from_the_air(const Counter& unit) const;
  /// `name_of` names the troops that `circumstances.screen` gives.
  Explanation explain(const Encounter& encounter, const Circumstances& circumstances,
                      const std::function<std::string(UnitIndex)>& name_of,
                      const Vocabulary<Terrain>& terrain) const;

  /// Smoke is seen wherever a model of `height` would be. A light is seen along any clear line.
  bool sees(const Stance& observer, const Cloud& cloud, Length height) const;

 private:
  class SightEvaluation;

  void take_conditions(Conditions conditions);
  void explain_rules(const Encounter& encounter, const Circumstances& circumstances,
                     const std::function<std::string(UnitIndex)>& name_of,
                     const Vocabulary<Terrain>& terrain, Explanation& told) const;

  const Rulebook* book_;
  const Board* board_;
  PolicyJudge policy_;
  TraitSet traits_;
  MarkerSet markers_;
  CloudCover clouds_;

  // These follow from the conditions.
  Conditions conditions_;
  EffectIndex in_force_;
  Length reach_ = 0;
  std::vector<Length> troop_multipliers_;
};

}  // namespace vedette
