#pragma once

// The graded policy, for one model and another on a table: hills, levels, woods and true line of
// sight. The logic is here and the numbers are in the rule file. docs/miniatures.md lists our
// rulings where the text is unclear.

#include <array>
#include <cstdint>
#include <vector>

#include "rules/board/counter.hpp"
#include "rules/board/table/footing.hpp"
#include "rules/rulebook/conditions.hpp"
#include "rules/sight/explain/explanation.hpp"

namespace vedette {

struct GradedRules {
  /// Hills and structures.
  TerrainSet raised;
  /// Woods and ruins.
  TerrainSet concealing;
  /// Fields and bogs.
  TerrainSet obscuring;
  /// Terrain that reduces the awareness of an observer in it.
  TerrainSet dimming;
  /// Models on separate pieces are on one level if their elevations differ by less than this.
  Length level_within = 0;
  /// A model looks out of concealing terrain from no deeper than this. Nothing for any depth.
  std::optional<Length> looks_out_within;
  /// Awareness multipliers, with `whole_length` as 1.
  Length awareness_when_higher = whole_length;
  Length awareness_when_dimmed = whole_length;
  /// By grade.
  std::array<int, 6> evasion{};
};

/// An effect of terrain on a target's grade.
enum class Effect : std::uint8_t {
  in_cover,
  at_edge_of_cover,
  in_low_cover,
  behind_cover,
  behind_hill,
  /// Behind a hill, but a higher observer sees some of the base.
  overlooked,
  back_edge,
  rounding,
  out_of_sight,
};

Grade grade_given_by(Effect effect);

/// The rules applied to one table.
class GradedJudge {
 public:
  /// Everything about a model that affects sight, as an observer and as a target.
  struct Stance : Footing {
    Length awareness = 0;
    bool has_eyes = false;
    bool dimmed = false;
    /// The best grade that the terrain under its base leaves it.
    Grade underfoot = Grade::none;

    friend bool operator==(const Stance&, const Stance&) = default;
  };

  /// `rules` and `board` must outlive the judge.
  GradedJudge(const GradedRules& rules, const Board& board) : rules_(&rules), board_(&board) {}

  Stance stance_of(const Counter& unit) const;
  Perception perceive(const Stance& observer, const Stance& target) const;
  /// What `perceive` would give if nothing lay between them. It traces no line.
  Perception at_best(const Stance& observer, const Stance& target) const;
  /// The target's grade, whether or not it is disclosed.
  Grade grade_of(const Stance& observer, const Stance& target) const;
  /// The targets' evasion against the firer with the worst view of them.
  int evasion_of(std::span<const Counter> targets, std::span<const Counter> firers) const;
  Explanation explain(const Counter& observer, const Counter& target,
                      const Vocabulary<Terrain>& terrain) const;

 private:
  struct Finding {
    Effect effect;
    std::vector<AreaId> areas;
  };
  class Survey;

  /// How the observer's level compares with the target's.
  std::strong_ordering compare_levels(const Stance& observer, const Stance& target) const;
  Length awareness_towards(const Stance& observer, const Stance& target) const;
  bool is_aware_of(const Stance& observer, const Stance& target) const;
  std::vector<Finding> findings_on(const Stance& observer, const Stance& target) const;
  void explain_levels(const Stance& observer, const Stance& target, Explanation& told) const;
  void explain_awareness(const Stance& observer, const Stance& target, Explanation& told) const;

  const GradedRules* rules_;
  const Board* board_;
};

}  // namespace vedette
