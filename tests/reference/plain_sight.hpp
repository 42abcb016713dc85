#pragma once

// Operational sight written out as plainly as the rule text, for every pair of units. The tests
// hold the real engine equal to it, and the benchmark is measured against it. It shares no logic
// with the engine and takes no number from the rule file. It must stay plain.

#include <set>
#include <vector>

#include "rules/sight/sight.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette::test {

/// The hexes that a line enters, found by trying each one near it. `lean` is 1 or -1.
std::set<Hex> plain_trace(Hex from, Hex to, int lean);

/// By viewer, then unit.
using Perceptions = std::vector<std::vector<Perception>>;

Perceptions plain_sight(const Scenario& scenario, const std::vector<Counter>& counters,
                        const Conditions& conditions);

}  // namespace vedette::test
