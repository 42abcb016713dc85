#pragma once

#include <span>

#include "rules/rulebook/conditions.hpp"
#include "rules/sight/explain/explanation.hpp"
#include "rules/sight/tracker/visibility_counts.hpp"

namespace vedette {

/// Keeps a census's counters in their places and counts no sightings, for games in which rows
/// decide those.
struct IdleTracker {
  static int reach() { return 0; }
  static bool set_conditions(const Conditions& /*conditions*/) { return false; }
  static void count_everything(VisibilityCounts& /*census*/) {}

  static void apply(VisibilityCounts& counts, std::span<const Change> changes) {
    for (const auto& [unit, counter] : changes) counts.replace(unit, counter);
  }

  static Perception look(const VisibilityCounts& /*census*/, UnitIndex /*observer*/,
                         UnitIndex /*target*/) {
    return {};
  }

  static auto finder_of(const VisibilityCounts& /*census*/, const Counter& /*target*/) {
    return [](UnitIndex /*observer*/) { return false; };
  }

  static Explanation explain(const VisibilityCounts& /*census*/, UnitIndex /*observer*/,
                             UnitIndex /*target*/, const Vocabulary<Terrain>& /*terrain*/,
                             const Conditions& /*conditions*/) {
    return {};
  }
};

}  // namespace vedette
