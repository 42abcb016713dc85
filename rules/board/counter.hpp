#pragma once

// A unit as it stands on the board.

#include <compare>
#include <cstdint>

#include "rules/board/bearing.hpp"
#include "rules/board/narrow.hpp"
#include "rules/board/spot.hpp"
#include "rules/board/tags.hpp"

namespace vedette {

/// A side's index in the order of play.
using SideIndex = std::uint32_t;
/// A unit's index in the scenario's list. It is never sent to an enemy, nor used to sort anything
/// that an enemy receives.
using UnitIndex = std::uint32_t;

/// The values are assigned at run time by the rule set's vocabulary.
enum class Trait : std::uint8_t {};
enum class SideTrait : std::uint8_t {};
using TraitSet = TagSet<Trait>;
using SideTraitSet = TagSet<SideTrait>;

enum class Marker : std::uint8_t {
  attack,
  prepared_assault,
  fieldwork,
  moving,
  retreating,
  road,
  moved,
  fired,
  fought,
  digging,
  engaged,
  spotted,
  faltered,
  charged,
};
using MarkerSet = TagSet<Marker>;

/// The built-in markers. A rule set's own markers are numbered after these.
const Vocabulary<Marker>& marker_names();

inline constexpr MarkerSet built_in_markers = MarkerSet::up_to(Marker::charged);
inline constexpr MarkerSet attack_markers{Marker::attack, Marker::prepared_assault};
/// On any one unit, these count for its whole stack.
inline constexpr MarkerSet stack_markers = attack_markers | MarkerSet{Marker::fieldwork};

/// These come off as soon as the unit leaves its place.
inline constexpr MarkerSet left_behind{Marker::fieldwork, Marker::digging, Marker::spotted};

/// Movement points. On a table, one point buys one unit of length over easy ground.
struct Movement {
  Length worth = 0;

  static Movement from_points(double points) { return {length_of(points)}; }
  double points() const { return units_in(worth); }

  friend constexpr bool operator==(Movement, Movement) = default;
  friend constexpr auto operator<=>(Movement, Movement) = default;
  friend constexpr Movement operator+(Movement a, Movement b) { return {a.worth + b.worth}; }
  friend constexpr Movement operator-(Movement a, Movement b) { return {a.worth - b.worth}; }
};

enum class FireDiscipline : std::uint8_t { return_fire, hold, opportunity };

/// A unit's automatic reactions, so that play never waits on a hidden unit's decision.
struct StandingOrders {
  FireDiscipline fire = FireDiscipline::return_fire;
  bool halt_on_contact = false;
  OptionalSpot retreat_to;

  friend bool operator==(const StandingOrders&, const StandingOrders&) = default;
};

/// A unit's properties as a model on a table. Some rules use `facing` on hexes too.
struct Figure {
  ShortLength base = 0;
  ShortLength height = 0;
  ShortLength awareness = 0;
  Narrow<Facing, std::int32_t> facing = 0;

  friend bool operator==(const Figure&, const Figure&) = default;
};

/// The `arrives` of a unit in its side's tray, which enters only when it is brought on.
inline constexpr std::uint32_t turn_that_never_comes = 1'000'000;

struct Counter {
  Spot at;
  TraitSet traits;
  MarkerSet markers;
  Movement movement_left;
  std::uint32_t top_rank = 0;
  OptionalSpot target;
  Narrow<SideIndex, std::uint16_t> side = 0;
  bool on_board = true;
  bool dummy = false;
  /// A bit for each side to which its owner is showing it.
  std::uint16_t shown_to = 0;
  /// The last turn in which it moved. Kept only where units are spotted by dice.
  Narrow<std::uint32_t, std::uint16_t> stirred = 0;
  std::uint32_t strength = 0;
  /// For a reinforcement that has not entered yet: the first turn on which it may enter.
  std::uint32_t arrives = 0;
  /// How often it has rolled dice since its side's turn began.
  std::uint32_t attempts = 0;
  /// For a patrol: the index of the waypoint that it is heading for.
  std::uint32_t waypoint = 0;
  StandingOrders standing;
  Figure figure;

  Stand stand() const { return {at, figure.base, figure.height}; }
  bool is_shown_to(SideIndex viewer) const { return (shown_to >> viewer & 1) != 0; }
  bool is_in_the_game() const { return on_board || arrives > 0; }

  friend bool operator==(const Counter&, const Counter&) = default;
};
static_assert(sizeof(Counter) <= 96);

}  // namespace vedette
