#pragma once

#include <span>

#include "rules/rulebook/conditions.hpp"
#include "rules/sight/explain/explanation.hpp"
#include "rules/sight/tracker/visibility_counts.hpp"

namespace vedette {

/// Keeps a census's counters in their places and counts no sightings, for games in which rows
/// decide those.
struct IdleWatch {
  static int reach() { return 0; }
  static bool set_conditions(const Conditions& /*conditions*/) { return false; }
  static void count_everything(Census& /*census*/) {}

  static void apply(Census& census, std::span<const Change> changes) {
    for (const auto& [unit, counter] : changes) census.replace(unit, counter);
  }

  static Perception look(const Census& /*census*/, UnitIndex /*observer*/, UnitIndex /*target*/) {
    return {};
  }

  static auto finder_of(const Census& /*census*/, const Counter& /*target*/) {
    return [](UnitIndex /*observer*/) { return false; };
  }

  static Explanation explain(const Census& /*census*/, UnitIndex /*observer*/, UnitIndex /*target*/,
                             const Vocabulary<Terrain>& /*terrain*/,
                             const Conditions& /*conditions*/) {
    return {};
  }
};

}  // namespace vedette
