#pragma once

// The operational policy: rules 8.0 to 8.7 for one observer and one target. The logic is here and
// the numbers are in the rule file. docs/operational-hex.md lists our rulings where the text is
// unclear.
//
// Each function returns a record of what it found, which `explain` turns into words.

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/board/counter.hpp"
#include "rules/board/hex/hex_line.hpp"
#include "rules/board/hex/hex_map.hpp"
#include "rules/rulebook/conditions.hpp"

namespace vedette {

/// What an observer gets from the hex that it stands in (8.1.1a, 8.2.1).
struct Post {
  TerrainSet terrain;
  int range = 1;
  TerrainSet blocked_by;
};

/// Weather or night (8.3.1).
struct RangeCap {
  Conditions when;
  int range = 1;
};

struct OperationalRules {
  Post ordinary_post;
  std::vector<Post> posts;
  std::vector<RangeCap> caps;

  TerrainSet rough;
  int rough_shortens_by = 0;

  TraitSet rocket;
  int rocket_adds = 0;
  int rocket_range_at_most = 0;

  TerrainSet static_cover;
  TerrainSet moving_cover;

  TerrainSet vantage;
  /// Empty unless the option `vantage_sees_into_villages` is on.
  TerrainSet vantage_sees_into;
  int vantage_sees_into_within = 0;

  TerrainSet fortification;
  TraitSet recon;
  SideTraitSet air;
  Conditions air_needs;

  /// The longest range at which any unit can be seen.
  int reach() const;
};

/// The effect of the current conditions on sight.
struct Visibility {
  std::optional<int> range_cap;
  bool aircraft_fly = false;

  friend bool operator==(const Visibility&, const Visibility&) = default;
};

Visibility visibility_in(const OperationalRules& rules, const Conditions& conditions);

/// What sight needs to know of a stack as a whole.
struct Stack {
  Hex at;
  TerrainSet terrain;
  MarkerSet markers;
  /// It holds a reconnaissance unit that has moved and finished moving.
  bool scouting = false;
  /// It holds a unit that is not a dummy.
  bool has_eyes = false;

  void add(const OperationalRules& rules, const Counter& unit);

  friend bool operator==(const Stack&, const Stack&) = default;
};

bool is_on_the_move(const Counter& unit);

/// The first matching post gives the blocking terrain. The range is the longest of all that match.
Post post_in(const OperationalRules& rules, TerrainSet terrain);

/// The result of following one trace over the terrain.
struct Passage {
  std::optional<Hex> blocked_at;
  std::optional<Hex> rough_at;
  int range_over_ground = 0;
  /// After weather and night.
  int range = 0;
};

enum class Cover : std::uint8_t {
  none,
  /// The hex would hide the target if it stood still (8.4.0).
  lost_by_moving,
  /// The village option (8.4.0).
  lost_to_vantage,
  /// The target has fired rockets (8.3.2).
  lost_by_firing,
  /// The stacks are adjacent and one is attacking (8.4.1).
  lost_to_attack,
  holds,
};

/// What keeps a stack from being examined (8.5.1).
enum class Works : std::uint8_t { none, overlooked_fieldwork, fieldwork, fortification };

struct Look {
  /// The line's range for this target. 0 if the line is blocked.
  int range = 0;
  bool fired_rocket = false;
  Cover cover = Cover::none;
  Works works = Works::none;
  bool observed = false;
  bool scouted = false;
  bool examined = false;
};

enum class AirLook : std::uint8_t { grounded, under_works, under_cover, in_the_open, on_the_road };

constexpr bool examines(AirLook look) {
  return look == AirLook::in_the_open || look == AirLook::on_the_road;
}

/// The rules applied to one map under one set of conditions.
struct OperationalJudge {
  const OperationalRules* rules;
  const HexMap* map;
  Visibility visibility;

  Passage follow(const Post& post, Hex from, const Trace& trace) const;
  /// The range along the better trace, or 0 if each is blocked.
  int range_along(const Post& post, Hex from, const HexLine& line) const;
  /// `target` is a unit of `stack`, and `range` is from `range_along`.
  Look look(const Stack& observer, int range, const Stack& stack, const Counter& target) const;
  /// For a side that has air observation (8.7).
  AirLook look_from_air(const Stack& stack, const Counter& target) const;
};

}  // namespace vedette
