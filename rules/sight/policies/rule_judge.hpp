#pragma once

// Sight by rows, for one observer and one target. The policy says whether there is a line, and the
// rows say how far it serves, what it shows and what must be rolled. It rolls nothing itself.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/board/table/cloud.hpp"
#include "rules/rulebook/rulebook.hpp"
#include "rules/sight/policies/policy.hpp"

namespace vedette {

/// A roll that would spot a target.
struct Chance {
  enum class Kind : std::uint8_t {
    none,
    /// A d6, whenever either has moved.
    glance,
    /// The same, but a d100 for the whole group, and `needs` is the rating before its own die.
    warning,
    /// A rolled range, after each movement phase.
    sweep,
    /// A d6, by order.
    search,
  };

  Kind kind = Kind::none;
  int needs = 0;

  friend bool operator==(Chance, Chance) = default;
};

struct Verdict {
  Perception perception;
  Chance chance;
  /// A target that has been spotted stays so while this holds for any unit of the group.
  bool in_view = false;
  /// It is so plain that it counts as spotted, with no roll.
  bool is_plain = false;
  /// It shows only in a beam, and so its range may be misjudged.
  bool in_beam = false;
  /// The sign by which it is located, or what it looks like until it is examined. May be null.
  const std::string* guise = nullptr;
  /// The multiplier for the dead ground behind troops.
  Length dead_ground = 0;

  friend bool operator==(const Verdict&, const Verdict&) = default;
};

class RuleJudge {
 public:
  /// All that matters of a unit, as an observer and as a target.
  struct Stance {
    Aspect aspect;
    Facing facing = 0;
    bool has_eyes = false;
    /// Whether it is lit, or in smoke.
    Relations surroundings;
    /// Only one of these two is filled in, by the kind of board.
    GradedJudge::Stance on_table;
    TacticalJudge::Stance on_hexes;
  };

  /// The first three must outlive it. The policy is not the operational one.
  RuleJudge(const Rulebook& book, const SightRules& policy, const Board& board,
            const Conditions& conditions);

  void set_conditions(const Conditions& conditions);
  /// Stances must be taken afresh after this.
  void set_clouds(std::vector<Cloud> clouds) { clouds_ = std::move(clouds); }
  const std::vector<Cloud>& clouds() const { return clouds_; }

  Stance stance_of(const Counter& unit, SideTraitSet side = {}) const;
  /// `given` has the relations that only the umpire knows, here and below.
  Situation situation_of(const Stance& observer, const Stance& target, Relations given) const;
  Verdict judge(const Stance& observer, const Stance& target, Relations given = {}) const;
  Explanation explain(const Counter& observer, const Counter& target, SideTraitSet side,
                      Relations given, const Vocabulary<Terrain>& terrain) const;
  /// Smoke shows where a model of that height would, and a light along any line.
  bool sees(const Stance& observer, const Cloud& cloud, Length height) const;

 private:
  class SightEvaluation;

  /// What the policy alone discloses.
  Perception by_policy(const Stance& observer, const Stance& target) const;

  const Rulebook* book_;
  const Board* board_;
  std::variant<const LineRules*, TacticalJudge, GradedJudge> policy_;
  Conditions conditions_;
  std::vector<Cloud> clouds_;
};

}  // namespace vedette
