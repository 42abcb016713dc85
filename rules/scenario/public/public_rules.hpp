#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/board/table/cloud.hpp"
#include "rules/board/table/smoke.hpp"
#include "rules/rulebook/rulebook.hpp"
#include "rules/scenario/public/movement_costs.hpp"
#include "rules/scenario/public/zone.hpp"
#include "rules/scenario/public/zones_of_control.hpp"
#include "rules/sight/policies/tactical.hpp"

namespace vedette {

inline constexpr std::string_view referee_name = "referee";
inline constexpr std::string_view deployment_phase = "deployment";

/// Limits on the values that a scenario or the referee may give a counter.
inline constexpr std::uint32_t most_strength = 1'000'000;
inline constexpr std::uint32_t most_movement = 1'000'000;
/// The limit on fire and barrage ranges. On a table the limit is `longest_measure`.
inline constexpr std::uint32_t longest_range_in_hexes = 2000;
inline constexpr std::uint32_t most_turns = 10'000;
inline constexpr std::size_t most_counters = 100'000;
/// For each side.
inline constexpr std::size_t most_hazards = 1000;

struct Phase {
  std::string name;
  TagSet<Activity> activities;
};

struct Seat {
  std::string name;
  /// Empty for the referee.
  std::string side;
  /// The formations that a commander's seat controls. The side's own seat controls the rest.
  std::vector<std::string> formations;

  bool is_referee() const { return side.empty(); }
};

/// How letters travel, in a game with fog between friends.
struct Couriers {
  /// How far one rides in a turn, over open ground.
  Length speed = 0;
  TraitSet traits;
  Length together = 0;
  Length capture_within = 0;
  /// In six.
  std::uint32_t capture_chance = 0;
  /// For each commander, in a turn.
  std::uint32_t letters = 0;
};

/// A commander has no more than this on the road, and so writes no more in a turn.
inline constexpr std::uint32_t most_couriers = 200;

/// The facts that orders are checked against. A player's checks read only what its briefing has.
struct PublicRules {
  Board board;
  MovementCosts movement_costs;
  /// Traits, by name.
  std::vector<std::string> never_on_top;
  std::vector<std::string> traits;
  /// How many of the last of those the scenario itself declares. They would hint at the forces in
  /// it, so a player's briefing leaves them out.
  std::size_t own_trait_count = 0;
  std::vector<ConditionKind> conditions;
  /// A briefing has only the rules that limit orders.
  Rulebook book;
  /// The terrain that covers a static unit.
  TerrainSet cover;
  /// On a table, the figure of a model that specifies none, or of a hypothetical one.
  Figure usual_figure;
  Movement usual_movement;
  /// Set if direct fire needs a line from the firer itself.
  std::optional<Obstacles> line_of_fire;
  std::size_t most_units = most_counters;
  /// 0 for no limit.
  std::uint32_t stacking_limit = 0;
  std::uint32_t combat_dice = 1;
  bool mandatory_combat = false;
  bool referee_combat = false;
  std::optional<ZonesOfControl> zones_of_control;

  std::uint32_t turns = 0;
  std::vector<Phase> phases;
  bool at_once = false;
  bool review = false;
  bool free_play = false;
  std::optional<Couriers> couriers;

  /// In order of play.
  std::vector<std::string> side_ids;
  /// Each side's alliance, by side id. The value is empty for a side with no alliance.
  std::map<std::string, std::string, std::less<>> alliances;
  std::vector<Seat> seats;
  std::vector<Zone> zones;

  Leg leg(Spot from, Spot to, const Mobility& mobility) const {
    return leg_between(board, movement_costs, from, to, mobility);
  }
  /// On a table, the spacing of the grid on which a mover with this base is observed.
  Length stride_for(Length base) const;

  /// The terrain where such a unit could never move: what is impassable to it, and what costs more
  /// than either it or an ordinary unit has.
  TerrainSet terrain_closed_to(TraitSet unit_traits, Movement movement) const;
  /// The `closed` terrain at that place, unless a road there lets the unit in.
  std::optional<Terrain> barrier_at(Spot spot, TerrainSet closed) const;
  /// Whether such a unit could take no step out of that hex, as a boat could not from a pond.
  bool is_hemmed_in(Spot spot, TraitSet unit_traits, Movement movement) const;
  /// Those of the zone's berths that have no barrier.
  std::vector<Spot> open_berths(const Zone& zone, Length base, TerrainSet closed) const;

  /// Whether the firer has a line of fire, if one is needed, to a target that its side observes.
  bool can_aim(const Stand& firer, const Stand& target) const;
  /// Whether that line is needed, and these clouds cut it.
  bool is_smoke_in_the_way(const CloudCover& clouds, const Stand& firer, const Stand& target) const;
  bool seals_orders() const { return at_once || review; }
  bool has_room_for(std::size_t units) const {
    return stacking_limit == 0 || units <= stacking_limit;
  }
  /// A side is its own friend, and so are its allies.
  bool are_friends(std::string_view first, std::string_view second) const;
  /// The name of those who know what the seat knows of its own units: its side, or with couriers
  /// the seat alone.
  const std::string& command_of(const Seat& seat) const { return couriers ? seat.name : seat.side; }
  /// That seat, or if it is among those that have handed over, the first of its side that is not.
  const Seat& in_charge_for(const Seat& seat, std::span<const std::string> retired) const;
  /// The seat that the formation takes its orders from.
  const Seat& commander_of(const std::string& side, const std::string& formation,
                           std::span<const std::string> retired) const;
  /// Null if there is none.
  const Seat* find_seat(std::string_view name) const;
  const Zone* find_zone(std::string_view id) const;
};

}  // namespace vedette
