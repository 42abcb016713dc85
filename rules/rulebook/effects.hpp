#pragma once

// The effects that a rule can have. docs/rule-files.md gives each one's key, and when it is
// consulted. Shares and multipliers are fixed point, with `whole_length` as 1.

#include <string>
#include <variant>
#include <vector>

#include "rules/board/counter.hpp"
#include "rules/rulebook/conditions.hpp"

namespace vedette {

enum class Activity : std::uint8_t { move, dig_in, declare_attack, fire, barrage, assault };

namespace effect {

/// A fixed length, or the current value of a length condition.
struct Distance {
  Length length = 0;
  std::string condition;

  /// Nothing while its condition is `no_length`.
  std::optional<Length> under(const Conditions& conditions) const {
    return condition.empty() ? length : length_set_by(value_of(conditions, condition));
  }
};

// Sight: how far away a target is seen, and in what detail.

struct Range : Distance {};
struct Cap : Distance {};
struct Adds {
  Length amount;
};
struct AddsPerLevel {
  Length amount;
};
struct Hides {};
struct Arc {
  Facing width;
};
struct DeadGround {
  Length multiplier;
};
struct Recognises {
  Length within;
};
struct LooksLike {
  std::string type;
};
struct HidesSide {};
struct Sign {
  std::string name;
  Length range;
};
struct Beam {
  Length range;
};
struct CountsAsNight {
  Conditions night;
};

// Spotting rolls.

struct Needs {
  int face;
};
struct Harder {
  int amount;
};
struct EvenChance {
  Length band;
};
struct RolledRange {
  std::uint32_t sides;
};
struct Search {
  int face;
};
struct Warns {};
struct Tracks {};

// Intelligence, in per cent, and false reports.

struct Rating {
  int amount;
};
struct RatingPerPip {
  int amount;
};
struct Scouting {
  int amount;
};
struct ScoutingPerScout {
  int amount;
};
struct Scouts {
  int amount;
};
struct Misreports {
  std::uint32_t understated_one_in;
};
struct RangeErrors {
  std::vector<int> by_face;
};
struct Contest {
  std::uint32_t dice;
};
struct Reports {};
struct Prompts {
  std::string text;
};

// Limits on orders, which a seat can work out for itself.

struct Reach {
  Length range;
};
struct Forbids {
  Activity activity;
};
struct HoldsCourse {};
struct MeasuresAfter {};

// Combat.

struct FireShare {
  Length share;
};
struct FireModifier {
  int amount;
};
struct Cohesion {
  int level;
  std::uint32_t sides;
};
struct CohesionAdds {
  int amount;
};
struct Routs {};
struct Fumes {
  Length wider;
  Length deep;
  std::uint32_t lingers;
};

// Movement and time.

struct MovementShare {
  Length share;
};
struct TurnShare {
  Length share;
};
struct Charge {
  int face;
  Length bonus;
};
struct PushesBack {
  std::uint32_t steps;
};
struct Halts {};
struct Vanishes {
  int face;
};
struct MarksOnStep {
  Marker marker;
};
struct MarksOnFire {
  Marker marker;
};
struct MarksOnSpot {
  Marker marker;
};
struct Advances {
  std::string condition;
  std::uint32_t every;
};

using Any =
    std::variant<Range, Cap, Adds, AddsPerLevel, Hides, Arc, DeadGround, Recognises, LooksLike,
                 Sign, Beam, CountsAsNight, Needs, Harder, EvenChance, RolledRange, Search, Warns,
                 Rating, RatingPerPip, Scouting, ScoutingPerScout, Scouts, Misreports, RangeErrors,
                 Contest, Reports, Prompts, Reach, Forbids, HoldsCourse, MeasuresAfter, FireShare,
                 FireModifier, Cohesion, CohesionAdds, Routs, Fumes, MovementShare, Charge,
                 PushesBack, Halts, Vanishes, MarksOnStep, MarksOnFire, MarksOnSpot, Advances,
                 HidesSide, Tracks, TurnShare>;

}  // namespace effect
}  // namespace vedette
