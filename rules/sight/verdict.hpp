#pragma once

// What the rules of sight say of one unit looking at another, and of a group looking together.

#include <string>

#include "rules/sight/perception.hpp"

namespace vedette {

/// A roll that would spot a target.
struct Chance {
  enum class Kind : std::uint8_t {
    none,
    /// A d6, once in each turn.
    glance,
    /// A d100 for the whole group, when the target has moved. `needs` is the intelligence rating
    /// before the side's `rating_per_pip` die is added.
    warning,
    /// A rolled range, after each movement phase.
    sweep,
    /// A d6, when a search action is ordered.
    search,
  };

  Kind kind = Kind::none;
  int needs = 0;

  /// Whether it is rolled as soon as it arises, and not when play calls for it.
  bool is_rolled_at_once() const { return kind == Kind::glance || kind == Kind::warning; }

  friend bool operator==(Chance, Chance) = default;
};

struct Verdict {
  Perception perception;
  Chance chance;
  /// A spotted target stays spotted while this is true for any unit of the group.
  bool in_view = false;
  /// The target is close enough to count as spotted without a roll.
  bool is_auto_spotted = false;
  /// The target is seen only in a beam, so its range may be misjudged.
  bool in_beam = false;
  /// The target is observed, and a `tracks` rule applies.
  bool is_tracked = false;
  /// The target is observed, but not whose it is.
  bool hides_side = false;
  /// The name of the sign that locates it, or its apparent type until it is examined. May be null.
  const std::string* guise = nullptr;

  friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// The best of several observers' verdicts on one target. The order of adding makes no difference.
struct SharedVerdict {
  SharedVerdict() = default;
  explicit SharedVerdict(const Verdict& verdict);

  void add(const SharedVerdict& other);
  /// Whether adding `other` would change nothing.
  bool covers(const SharedVerdict& other) const;

  Perception perception;
  // Each of the next five is true if it is for any of the observers.
  bool in_view = false;
  bool is_auto_spotted = false;
  bool is_tracked = false;
  /// It is observed, and not only in a beam.
  bool is_seen_truly = false;
  bool shows_side = false;
  /// From the best perception, or on a tie from the earlier rule.
  const std::string* guise = nullptr;

  friend bool operator==(const SharedVerdict&, const SharedVerdict&) = default;
};

}  // namespace vedette
