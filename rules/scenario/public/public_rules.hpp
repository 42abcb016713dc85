#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rulebook/rulebook.hpp"
#include "rules/scenario/public/movement_costs.hpp"
#include "rules/scenario/public/zone.hpp"
#include "rules/sight/policies/tactical.hpp"

namespace vedette {

inline constexpr std::string_view referee_name = "referee";
inline constexpr std::string_view deployment_phase = "deployment";

/// What scenarios and the referee may put on a counter.
inline constexpr std::uint32_t most_strength = 1'000'000;
inline constexpr std::uint32_t most_movement = 1'000'000;
/// Of fire or a barrage, in hexes. On a table it is `longest_measure`.
inline constexpr std::uint32_t longest_range_in_hexes = 2000;
inline constexpr std::uint32_t most_turns = 10'000;
inline constexpr std::size_t most_counters = 100'000;
/// Fewer, since each looks at every enemy.
inline constexpr std::size_t most_models = 2000;
/// Fewer still, since what each makes of every enemy is kept.
inline constexpr std::size_t most_units_under_rules = 500;

struct Phase {
  std::string name;
  TagSet<Activity> activities;
};

struct Seat {
  std::string name;
  /// Empty for the referee.
  std::string side;
  /// A commander's. The side's own seat commands all others.
  std::vector<std::string> formations;

  bool is_referee() const { return side.empty(); }
};

/// The facts that orders are checked against. A player's checks read only what its briefing has.
struct PublicRules {
  Board board;
  MovementCosts movement_costs;
  /// Traits, by name.
  std::vector<std::string> never_on_top;
  std::vector<std::string> traits;
  std::vector<ConditionKind> conditions;
  /// A briefing has only the rows that limit orders.
  Rulebook book;
  /// The terrain that covers a static unit.
  TerrainSet cover;
  /// On a table, for a model that is given none, or that is only imagined.
  Figure usual_figure;
  /// Set if direct fire needs a line from the firer itself.
  std::optional<Obstacles> line_of_fire;
  /// 0 for none.
  std::uint32_t stacking_limit = 0;
  std::uint32_t combat_dice = 1;
  bool mandatory_combat = false;
  bool referee_combat = false;

  std::vector<Phase> phases;
  bool at_once = false;
  bool review = false;

  /// For every side, by id. Empty for one that stands alone.
  std::map<std::string, std::string> alliances;
  std::vector<Seat> seats;
  std::vector<Zone> zones;

  Leg leg(Spot from, Spot to, bool off_road = false) const {
    return leg_between(board, movement_costs, from, to, off_road);
  }
  /// Whether the firer's own view lets it fire directly, at a target that its side observes.
  bool can_aim(const Stand& firer, const Stand& target) const;
  std::size_t most_units() const {
    if (book.shapes_sight) return most_units_under_rules;
    return board.is_table() ? most_models : most_counters;
  }
  bool seals_orders() const { return at_once || review; }
  bool has_room_for(std::size_t units) const {
    return stacking_limit == 0 || units <= stacking_limit;
  }
  /// A side is its own friend, and so are its allies.
  bool are_friends(const std::string& first, const std::string& second) const;
  /// Null if there is none.
  const Seat* find_seat(std::string_view name) const;
  const Zone* find_zone(std::string_view id) const;
};

}  // namespace vedette
