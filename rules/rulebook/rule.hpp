#pragma once

// A rule as data: an id, conditions from a closed list, and one effect.

#include <optional>
#include <string>
#include <vector>

#include "rules/board/board.hpp"
#include "rules/rulebook/effects.hpp"

namespace vedette {

/// Something that is so of a unit and its target, beyond what each is by itself.
enum class Relation : std::uint8_t {
  adjacent,
  /// The target is.
  higher,
  lower,
  lit,
  in_smoke,
  // What the unit's group remembers of the target.
  spotted,
  known,
  examined,
  misjudged,
  /// The unit is in its own side's home.
  at_home,
  /// The target is in the unit's.
  trespassing,
  /// The homes of their sides have a border in common.
  neighbours,
};

using Relations = TagSet<Relation>;

const Vocabulary<Relation>& relation_names();

/// All that a row can ask about one unit.
struct Aspect {
  Stand stand;
  TraitSet traits;
  MarkerSet markers;
  TerrainSet terrain;
  /// Above the table, or on hexes in metres.
  Length elevation = 0;
  SideTraitSet side;
};

Aspect aspect_of(const Board& board, const Counter& counter, SideTraitSet side = {});

/// What a row is tried on. A clause about something that is absent does not hold.
struct Situation {
  Situation(const Board& on, const Conditions& under, std::optional<Aspect> its_unit = {})
      : board(on), conditions(under), unit(its_unit) {}

  const Board& board;
  const Conditions& conditions;
  std::optional<Aspect> unit;
  std::optional<Aspect> target;
  /// Those that follow from where the two stand need not be given.
  Relations relations;
  /// The share of its movement that the unit has spent.
  Length spent = 0;
};

/// Each set that is not empty is a clause, which holds if the unit has any of its members.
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
  TerrainSet enfilades;
  std::optional<Length> within;
  std::optional<Length> beyond;
  /// The unit stands at least this much higher than the target.
  std::optional<Length> above;
  std::optional<Length> spent_over;
};

struct Rule {
  std::string id;
  Clauses when;
  Clauses unless;
  effect::Any effect;

  /// Whether all of `when` holds, and none of `unless`.
  bool applies_to(const Situation& situation) const;
};

}  // namespace vedette
