#pragma once

// The reference implementation of sight, written as plainly as the rule texts, for every pair of
// units. The tests compare the engine with it, and the benchmark is measured against it. It shares
// no logic with the engine and takes no number from the rule files. It must stay plain.

#include <set>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "rules/sight/perception.hpp"

namespace vedette::test {

/// The hexes that a line enters, found by testing each one near it. `lean`, 1 or -1, picks which
/// side a line along a hexside falls on.
std::set<Hex> plain_trace(Hex from, Hex to, int lean);

/// By viewer, then unit.
using Perceptions = std::vector<std::vector<Perception>>;

/// On a table it has to sample, so it returns an upper bound on what each side sees.
Perceptions plain_sight(const Scenario& scenario, const std::vector<Counter>& counters,
                        const Conditions& weather);

// The parts of `plain_sight`, one for each sight policy.
Perceptions plain_operational(const Scenario& scenario, const std::vector<Counter>& counters,
                              const Conditions& conditions);
Perception plain_tactical(const Scenario& scenario, const Counter& observer, const Counter& target,
                          const Conditions& conditions);
Perception plain_table(const Scenario& scenario, const Counter& observer, const Counter& target);

/// The true grade is one of these, or between them. They differ where a line passes so near to an
/// outline that the samples cannot tell.
struct GradeBounds {
  Grade best = Grade::visible;
  Grade worst = Grade::visible;
};

GradeBounds plain_grade(const Scenario& scenario, const Counter& observer, const Counter& target);

}  // namespace vedette::test
