#pragma once

// A rule as data: an id, conditions from a closed list, and one effect.

#include <optional>
#include <string>
#include <vector>

#include "rules/board/board.hpp"
#include "rules/rulebook/effects.hpp"

namespace vedette {

/// A relation between a unit and its target, for a rule's `is` clause.
enum class Relation : std::uint8_t {
  adjacent,
  /// The target is higher than the unit.
  higher,
  lower,
  lit,
  in_smoke,
  // This and the next three come from the group's memory of the target.
  spotted,
  known,
  examined,
  misjudged,
  /// The unit is in its own side's home zone.
  at_home,
  /// The target is in the home zone of the unit's side.
  trespassing,
  /// The two sides' home zones share a border.
  neighbours,
  /// From the group's memory: it has observed the target ever since a `tracks` rule applied.
  tracked,
  /// The target has another unit of its side within the rule set's `company_within`.
  in_company,
  /// They are adjacent, and on hexes a road joins them.
  same_road,
};

using Relations = TagSet<Relation>;

const Vocabulary<Relation>& relation_names();

/// The facts about one unit that a rule's clauses can test.
struct RuleSubject {
  Stand stand;
  TraitSet traits;
  MarkerSet markers;
  TerrainSet terrain;
  /// Height above the table, or on hexes in metres.
  Length elevation = 0;
  SideTraitSet side;

  friend bool operator==(const RuleSubject&, const RuleSubject&) = default;
};

RuleSubject rule_subject_of(const Board& board, const Counter& counter, SideTraitSet side = {});
/// For a unit whose elevation is already known.
RuleSubject rule_subject_of(const Board& board, const Counter& counter, Length elevation);

/// What a rule's clauses are tested against. A clause about an absent unit or target is false.
struct Situation {
  Situation(const Board& on, const Conditions& under, std::optional<RuleSubject> its_unit = {})
      : board(on), conditions(under), unit(its_unit) {}

  const Board& board;
  const Conditions& conditions;
  std::optional<RuleSubject> unit;
  std::optional<RuleSubject> target;
  /// May omit `adjacent`, `same_road`, `higher` and `lower`, which are computed from the positions.
  Relations relations;
  /// The share of its movement that the unit has spent.
  Length spent = 0;
};

/// Each non-empty set is a clause, which holds if the unit has any of its members.
struct UnitClauses {
  TraitSet traits;
  MarkerSet markers;
  TerrainSet terrain;
};

struct Clauses {
  /// Each is a clause, which holds if the condition has any of its values.
  std::vector<ConditionKind> conditions;
  UnitClauses unit;
  UnitClauses target;
  SideTraitSet side;
  Relations relations;
  TerrainSet through;
  /// If set, more than this much of the line must lie in the terrain of `through`.
  std::optional<Length> deeper_than;
  TerrainSet enfilades;
  Facing enfilade_angle = 20 * one_degree;
  std::optional<Length> within;
  std::optional<Length> beyond;
  /// The unit stands at least this much higher than the target.
  std::optional<Length> above;
  std::optional<Length> spent_over;

  /// Whether there is any clause but those about the conditions.
  bool asks_about_units() const;
};

struct Rule {
  std::string id;
  Clauses when;
  Clauses unless;
  effect::Any effect;

  /// The effect must be of that kind.
  template <class Kind>
  const Kind& effect_as() const {
    return std::get<Kind>(effect);
  }

  /// Whether all of `when` holds, and none of `unless`.
  bool applies_to(const Situation& situation) const {
    return fits(situation) && is_in_force(situation.conditions);
  }
  /// The part of `applies_to` that tests the conditions, such as the weather.
  bool is_in_force(const Conditions& conditions) const;
  /// The rest of `applies_to`.
  bool fits(const Situation& situation) const;
};

}  // namespace vedette
