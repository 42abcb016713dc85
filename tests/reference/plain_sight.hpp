#pragma once

// The reference implementation of sight, written as plainly as the rule texts, for every pair of
// units. The tests compare the engine with it, and the benchmark is measured against it. It reads
// the same numbers as the engine, and shares no logic with it. It must stay plain.
//
// This is the part for a policy alone. plain_rules.hpp lays a rule set's rules over it.

#include <set>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "rules/sight/perception.hpp"

namespace vedette::test {

/// The hexes that a line enters, found by testing each one near it. `lean`, 1 or -1, picks which
/// side a line along a hexside falls on.
std::set<Hex> plain_trace(Hex from, Hex to, int lean);

/// Whether `hex` is high enough to block the line between the other two.
bool is_a_ridge(const HexMap& map, Hex hex, Hex from, Hex to);

/// The conditions as sight takes them, in which fog may count as night.
Conditions plain_conditions(const Scenario& scenario, const Conditions& weather);

/// Whether the rule's clauses about the conditions are met.
bool holds_under(const Rule& rule, const Conditions& conditions);

/// By viewer, then unit.
using Perceptions = std::vector<std::vector<Perception>>;

/// On a table it has to sample, so it returns an upper bound on what each side sees.
Perceptions plain_sight(const Scenario& scenario, const std::vector<Counter>& counters,
                        const Conditions& weather);

// The parts of `plain_sight` for the tactical and the graded policy.
Perception plain_tactical(const Scenario& scenario, const Counter& observer, const Counter& target,
                          const Conditions& conditions);
/// With the grade that is `given`, or else the best that the target may have.
Perception plain_table(const Scenario& scenario, const Counter& observer, const Counter& target,
                       std::optional<Grade> given = std::nullopt);

/// The true grade is one of these, or between them. They differ where a line passes so near to an
/// outline that the samples cannot tell.
struct GradeBounds {
  Grade best = Grade::visible;
  Grade worst = Grade::visible;
};

GradeBounds plain_grade(const Scenario& scenario, const Counter& observer, const Counter& target);

}  // namespace vedette::test
