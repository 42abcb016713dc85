#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rules/board/counter.hpp"
#include "rules/board/hex_map.hpp"
#include "rules/sight/conditions.hpp"

namespace vedette {

inline constexpr std::string_view referee_name = "referee";
inline constexpr std::string_view deployment_phase = "deployment";

/// What scenarios and the referee may put on a counter.
inline constexpr std::uint32_t most_strength = 1'000'000;
inline constexpr std::uint32_t most_movement = 1'000'000;
inline constexpr std::uint32_t longest_fire_range = 30;
inline constexpr std::uint32_t longest_barrage_range = 2000;
inline constexpr std::uint32_t most_turns = 10'000;
inline constexpr std::size_t most_units = 100'000;

enum class Activity : std::uint8_t { move, dig_in, declare_attack, fire, barrage, assault };
const Vocabulary<Activity>& activity_names();

struct Phase {
  std::string name;
  TagSet<Activity> activities;
};

enum class ZoneSetup : std::uint8_t { secret, random, entry };
const Vocabulary<ZoneSetup>& zone_setup_names();

struct Zone {
  std::string id;
  std::string side;
  ZoneSetup setup = ZoneSetup::secret;
  /// In ascending order.
  std::vector<Hex> hexes;

  bool contains(Hex hex) const { return std::ranges::binary_search(hexes, hex); }
};

struct Seat {
  std::string name;
  /// Empty for the referee.
  std::string side;
  /// A commander's. The side's own seat commands all others.
  std::vector<std::string> formations;

  bool is_referee() const { return side.empty(); }
};

/// The kinds of terrain, and what each costs to cross.
struct Going {
  Vocabulary<Terrain> terrain;
  /// By terrain.
  std::vector<Movement> move_costs;
  TerrainSet road;
  Movement road_cost;
};

/// The facts that orders are checked against. A player's checks read only what its briefing has.
struct Theatre {
  HexMap map;
  Going going;
  /// Traits, by name.
  std::vector<std::string> never_on_top;
  std::vector<std::string> traits;
  std::vector<ConditionKind> conditions;
  /// The terrain that covers a static unit.
  TerrainSet cover;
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

struct StepCost {
  Movement cost;
  bool by_road = false;
};

/// For a step between neighbours on the map.
StepCost step_cost(const Theatre& theatre, Hex from, Hex to, bool off_road = false);

}  // namespace vedette
