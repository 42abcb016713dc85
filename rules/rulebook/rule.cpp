#include "rules/rulebook/rule.hpp"

#include "rules/board/sightline.hpp"
#include "rules/board/table/footing.hpp"

namespace vedette {
namespace {

/// Checks that every clause that is present evaluates to `wanted`.
struct ClauseTrial {
  const Situation& situation;
  bool wanted;

  template <class Tag>
  bool agrees(TagSet<Tag> listed, TagSet<Tag> actual) const {
    return listed.empty() || listed.any_of(actual) == wanted;
  }

  bool agrees(const UnitClauses& clauses, const std::optional<RuleSubject>& unit) const {
    static constexpr RuleSubject nobody;
    const RuleSubject& actual = unit ? *unit : nobody;
    return agrees(clauses.traits, actual.traits) && agrees(clauses.markers, actual.markers) &&
           agrees(clauses.terrain, actual.terrain);
  }

  /// For a clause about both units. `holds` is called only if the clause is present.
  template <class Holds>
  bool agrees_on_pair(bool is_given, Holds holds) const {
    return !is_given || (situation.unit && situation.target && holds()) == wanted;
  }

  bool is_related(Relations listed) const {
    const Length rise = situation.target->elevation - situation.unit->elevation;
    return listed.any_of(situation.relations) || (listed.has(Relation::higher) && rise > 0) ||
           (listed.has(Relation::lower) && rise < 0) ||
           (listed.has(Relation::adjacent) && are_adjacent()) ||
           (listed.has(Relation::same_road) && are_adjacent() && is_joined_by_road());
  }

  bool are_adjacent() const {
    return situation.board.are_adjacent(situation.unit->stand, situation.target->stand);
  }

  bool is_joined_by_road() const {
    return situation.board.is_table() ||
           situation.board.hexes().road_joins(situation.unit->stand.at.hex(),
                                              situation.target->stand.at.hex());
  }

  bool passes_through_cover(const Clauses& clauses) const {
    const Stand& from = situation.unit->stand;
    const Stand& to = situation.target->stand;
    return clauses.deeper_than ? lies_deeper_than(situation.board.table(), clauses.through,
                                                  *clauses.deeper_than, from, to)
                               : passes_through(situation.board, clauses.through, from, to);
  }

  bool agrees_on_geometry(const Clauses& clauses) const {
    const Board& board = situation.board;
    const std::optional<RuleSubject>& unit = situation.unit;
    const std::optional<RuleSubject>& target = situation.target;
    const auto is_within = [&](Length range) {
      return board.are_within(range, unit->stand, target->stand);
    };
    return agrees_on_pair(!clauses.relations.empty(),
                          [&] { return is_related(clauses.relations); }) &&
           agrees_on_pair(clauses.within.has_value(), [&] { return is_within(*clauses.within); }) &&
           agrees_on_pair(clauses.beyond.has_value(),
                          [&] { return !is_within(*clauses.beyond); }) &&
           agrees_on_pair(clauses.above.has_value(),
                          [&] { return unit->elevation - target->elevation >= *clauses.above; }) &&
           agrees_on_pair(!clauses.through.empty(),
                          [&] { return passes_through_cover(clauses); }) &&
           agrees_on_pair(!clauses.enfilades.empty(), [&] {
             return enfilades(board, clauses.enfilades, clauses.enfilade_angle, unit->stand.at,
                              target->stand.at);
           });
  }

  bool agrees(const Clauses& clauses) const {
    return agrees(clauses.unit, situation.unit) && agrees(clauses.target, situation.target) &&
           agrees(clauses.side, situation.unit ? situation.unit->side : SideTraitSet()) &&
           (!clauses.spent_over || (situation.spent > *clauses.spent_over) == wanted) &&
           agrees_on_geometry(clauses);
  }
};

}  // namespace

const Vocabulary<Relation>& relation_names() {
  static const Vocabulary<Relation> vocabulary{
      {"adjacent", "higher", "lower", "lit", "in-smoke", "spotted", "known", "examined",
       "misjudged", "at-home", "trespassing", "neighbours", "tracked", "in-company", "same-road"}};
  return vocabulary;
}

RuleSubject rule_subject_of(const Board& board, const Counter& counter, SideTraitSet side) {
  const Length elevation = board.is_table()
                               ? footing_of(board.table(), counter.stand()).elevation
                               : board.hexes().elevation_at(counter.at.hex()) * whole_length;
  RuleSubject subject = rule_subject_of(board, counter, elevation);
  subject.side = side;
  return subject;
}

RuleSubject rule_subject_of(const Board& board, const Counter& counter, Length elevation) {
  return {counter.stand(), counter.traits,
          counter.markers, board.terrain_at(counter.at),
          elevation,       {}};
}

bool Clauses::asks_about_units() const {
  const auto is_given = [](const UnitClauses& each) {
    return !each.traits.empty() || !each.markers.empty() || !each.terrain.empty();
  };
  return is_given(unit) || is_given(target) || !side.empty() || !relations.empty() ||
         !through.empty() || !enfilades.empty() || within || beyond || above || spent_over;
}

bool Rule::is_in_force(const Conditions& conditions) const {
  const auto holds = [&](const ConditionKind& clause) {
    return std::ranges::count(clause.values, value_of(conditions, clause.name)) > 0;
  };
  return std::ranges::all_of(when.conditions, holds) &&
         std::ranges::none_of(unless.conditions, holds);
}

bool Rule::fits(const Situation& situation) const {
  return ClauseTrial{situation, true}.agrees(when) && ClauseTrial{situation, false}.agrees(unless);
}

}  // namespace vedette
