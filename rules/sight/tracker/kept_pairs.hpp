#pragma once

#include <span>

#include "rules/sight/groups.hpp"
#include "rules/sight/tracker/unit_lists.hpp"
#include "rules/sight/verdict.hpp"

namespace vedette {

/// The inputs of a spotting roll. No new roll is made until one of them changes.
struct Attempt {
  Chance chance;
  /// For a glance, the current turn. For a warning, the last in which the target moved.
  std::uint32_t turn = 0;

  friend bool operator==(Attempt, Attempt) = default;
};

/// One observer's verdict on a target.
struct KeptPair {
  UnitIndex observer;
  /// The group that it was counted for.
  GroupIndex group;
  Verdict verdict;
  Attempt last_attempt;
  /// The troops whose dead ground hides the target, if any.
  std::optional<UnitIndex> screen;
};

/// A sparse table of verdicts, which can be read by target and by observer.
class KeptPairs {
 public:
  void resize(UnitIndex units) {
    by_target_.resize(units);
    targets_.resize(units);
  }

  /// These lists are in ascending order. Adding or removing a pair invalidates them.
  std::span<const KeptPair> on(UnitIndex target) const { return by_target_[target]; }
  std::span<KeptPair> on(UnitIndex target) { return by_target_[target]; }
  std::span<const UnitIndex> targets_of(UnitIndex observer) const { return targets_[observer]; }

  /// Null if the pair is not kept.
  const KeptPair* find(UnitIndex observer, UnitIndex target) const;
  /// Adds the pair, or replaces it.
  void put(UnitIndex target, const KeptPair& pair);
  /// The pair must be kept.
  void remove(UnitIndex observer, UnitIndex target);

 private:
  UnitLists<KeptPair> by_target_;
  /// By observer.
  UnitLists<UnitIndex> targets_;
};

}  // namespace vedette
