#pragma once

#include <span>

#include "rules/rulebook/conditions.hpp"
#include "rules/sight/explain/explanation.hpp"
#include "rules/sight/tracker/visibility_counts.hpp"

namespace vedette {

/// Keeps the counters' positions up to date but counts no sightings, for games in which rules
/// decide sight.
struct IdleTracker {
  static int reach() { return 0; }
  static bool set_conditions(const Conditions& /*conditions*/) { return false; }
  static void count_everything(VisibilityCounts& /*counts*/) {}

  static void apply(VisibilityCounts& counts, std::span<const Change> changes) {
    for (const auto& [unit, counter] : changes) counts.replace(unit, counter);
  }

  static Perception look(const VisibilityCounts& /*counts*/, UnitIndex /*observer*/,
                         UnitIndex /*target*/) {
    return {};
  }

  static auto detection_test_for(const VisibilityCounts& /*counts*/, const Counter& /*target*/) {
    return [](UnitIndex /*observer*/) { return false; };
  }

  static Explanation explain(const VisibilityCounts& /*counts*/, UnitIndex /*observer*/,
                             UnitIndex /*target*/, const Vocabulary<Terrain>& /*terrain*/,
                             const Conditions& /*conditions*/) {
    return {};
  }
};

}  // namespace vedette
