#pragma once

// What the benchmarks of sight time, on any world.

#include <memory>

#include <benchmark/benchmark.h>

#include "rules/scenario/scenario.hpp"

namespace vedette::test {

using World = std::shared_ptr<const Scenario>;
/// Called only by the benchmarks that are run, since a large world takes a while to read.
using MakeWorld = World (*)();

/// Builds sight from nothing.
void full_pass(benchmark::State& state, MakeWorld make_world);

/// Sight after one step. Blue's units step out and back, in random order.
void step(benchmark::State& state, MakeWorld make_world);

/// The same steps as orders: checked, resolved, disclosed and made into journal entries. It also
/// counts the game's memory.
void order(benchmark::State& state, MakeWorld make_world);

/// Like `order`, for moves of 6" in any direction on a table.
void long_move(benchmark::State& state, MakeWorld make_world);

}  // namespace vedette::test
