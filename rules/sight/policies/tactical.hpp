#pragma once

// The tactical policy, for one observer and one target: limiting terrain, elevations, light woods
// and hedges. The logic is here and the numbers are in the rule file. docs/tactical-hex.md lists
// our rulings where the text is unclear.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/board/counter.hpp"
#include "rules/board/hex/hex_line.hpp"
#include "rules/rulebook/conditions.hpp"
#include "rules/sight/explain/explanation.hpp"

namespace vedette {

/// What ends a line.
struct Obstacles {
  /// Limiting terrain. The line ends in the first such hex that it enters.
  TerrainSet blocking;
  /// Light woods. It ends in the second.
  TerrainSet thinning;
  /// Hexside features. It ends just behind one.
  std::vector<std::string> hedges;
};

struct TacticalRules {
  Obstacles obstacles;
  /// Swamp, which blocks nothing.
  TerrainSet engulfing;
  int engulfed_range = 0;
  int day_range = 0;
  int night_range = 0;
  int limited_range = 0;
  /// Empty if it is never night.
  Conditions night;
  /// By day, the range grows by `height_adds` for each `height_step` metres that the observer is
  /// above the target. 0 unless the option `height_extends_range` is on.
  int height_adds = 0;
  int height_step = 1;
};

/// One trace, followed over the ground.
struct Course {
  enum class End : std::uint8_t { target, hedge, limiting_terrain, light_woods };

  End end = End::target;
  /// The last hex that it enters.
  Hex last;
  bool ignored_own_hedge = false;
  std::optional<Hex> first_light_woods;
  /// It crossed a hedge to enter `last`.
  bool behind_hedge = false;
  /// The other trace may differ.
  bool touched_a_corner = false;
};

Course follow_trace(const HexMap& map, const Obstacles& obstacles, Hex from, Hex to, Lean lean);
/// The trace that is better for the observer.
Course better_course(const HexMap& map, const Obstacles& obstacles, Hex from, Hex to);

/// The rules applied to one map in one light.
class TacticalJudge {
 public:
  /// All that matters of a unit, as an observer and as a target.
  struct Stance {
    Hex at;
    TerrainSet terrain;
    int elevation = 0;
    bool has_eyes = false;
    bool spotted = false;

    friend bool operator==(const Stance&, const Stance&) = default;
  };

  /// Both must outlive it.
  TacticalJudge(const TacticalRules& rules, const HexMap& map, const Conditions& conditions);

  /// Whether that makes any difference.
  bool set_conditions(const Conditions& conditions);
  /// In hexes. No pair farther apart than this can matter.
  int reach() const;
  Stance stance_of(const Counter& unit) const;
  Perception perceive(const Stance& observer, const Stance& target) const;
  /// The two are in different hexes.
  Explanation explain(const Counter& observer, const Counter& target,
                      const Vocabulary<Terrain>& terrain) const;

 private:
  int full_range(const Stance& observer, const Stance& target) const;
  bool is_in_limiting_terrain(const Stance& target) const;
  /// For this target, along a line that reaches it.
  int spotting_range(const Stance& observer, const Stance& target, bool behind_hedge) const;
  void explain_range(const Stance& observer, const Stance& target, Explanation& told) const;
  void explain_cover(const Stance& observer, const Stance& target, bool behind_hedge,
                     const Vocabulary<Terrain>& terrain, Explanation& told) const;

  const TacticalRules* rules_;
  const HexMap* map_;
  bool is_night_ = false;
  /// In metres, from the lowest hex to the highest. Left at 0 where height makes no difference.
  int relief_ = 0;
};

}  // namespace vedette
