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
#include "rules/board/table/cover.hpp"
#include "rules/rulebook/conditions.hpp"
#include "rules/sight/explain/explanation.hpp"

namespace vedette {

/// What blocks a line of sight.
struct Obstacles {
  /// Limiting terrain. The line ends in the first such hex that it enters.
  TerrainSet blocking;
  /// Light woods. The line ends in the second such hex.
  TerrainSet thinning;
  /// Hexside features. The line ends in the hex just behind one.
  std::vector<std::string> hedges;
  /// On a table: how far a line may run in cover.
  Depths depths;
};

struct TacticalRules {
  Obstacles obstacles;
  /// Swamp. It blocks no line, but a unit in it is seen only within `engulfed_range`.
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

/// The result of following one trace over the terrain.
struct TraceResult {
  enum class End : std::uint8_t { target, hedge, limiting_terrain, light_woods, high_ground };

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

TraceResult follow_trace(const HexMap& map, const Obstacles& obstacles, Hex from, Hex to,
                         Lean lean);
/// The trace that is better for the observer.
TraceResult better_course(const HexMap& map, const Obstacles& obstacles, Hex from, Hex to);

/// The rules applied to one map, by day or by night.
class TacticalJudge {
 public:
  /// Everything about a unit that affects sight, as an observer and as a target.
  struct Stance {
    Hex at;
    TerrainSet terrain;
    int elevation = 0;
    bool has_eyes = false;
    bool spotted = false;

    friend bool operator==(const Stance&, const Stance&) = default;
  };

  /// `rules` and `map` must outlive the judge.
  TacticalJudge(const TacticalRules& rules, const HexMap& map, const Conditions& conditions);

  /// Returns whether the new conditions affect sight.
  bool set_conditions(const Conditions& conditions);
  /// The longest range at which any unit can be seen, in hexes.
  int reach() const;
  Stance stance_of(const Counter& unit) const;
  Perception perceive(const Stance& observer, const Stance& target) const;
  /// What `perceive` would give if nothing lay between them. It traces no line.
  Perception at_best(const Stance& observer, const Stance& target) const;
  /// The two units must be in different hexes.
  Explanation explain(const Counter& observer, const Counter& target,
                      const Vocabulary<Terrain>& terrain) const;

 private:
  int full_range(const Stance& observer, const Stance& target) const;
  bool is_in_limiting_terrain(const Stance& target) const;
  /// The range at which this target is seen, given an unblocked line.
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
