// Benchmarks sight in large games on each board, against the all-pairs reference and a small game.

#include <benchmark/benchmark.h>

#include "rules/seat/wire/place.hpp"
#include "rules/umpire/game.hpp"
#include "tests/bench/engine/worlds.hpp"
#include "tests/reference/plain_sight.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/random_boards.hpp"

namespace vedette::test {
namespace {

/// Steps that can be made in any order: each to a place that nobody else holds or wants.
std::vector<Change> free_steps(const Truth& truth) {
  Random random(2);
  const Board& board = truth.board();
  std::vector<Change> steps;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    Counter counter = truth.counter(unit);
    counter.at = random.pick(board.steps_from(counter.at));
    const auto wants_it = [&](const Change& other) {
      return board.gap(counter.stand(), other.counter.stand()) == 0;
    };
    std::vector<UnitIndex> near = truth.sight().units_within(board.step() - 1, counter.stand());
    std::erase(near, unit);
    const bool free = near.empty() && std::ranges::none_of(steps, wants_it);
    if (counter.side == blue && free) steps.push_back({unit, counter});
  }
  return steps;
}

using World = std::shared_ptr<const Scenario>;

void agree_or_throw(const World& scenario) {
  const Truth truth(scenario);
  const Perceptions plain = plain_sight(*scenario, scenario->opening, scenario->conditions);
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    for (const SideIndex side : {blue, red}) {
      const Perception seen = truth.sight().perception(side, unit);
      // On a table, the reference gives only an upper bound on what can be seen.
      const bool is_allowed = truth.board().is_table() && plain[side][unit].is_disclosed() &&
                              (!seen.is_disclosed() || seen.grade > plain[side][unit].grade);
      if (seen != plain[side][unit] && !is_allowed) throw std::logic_error("the versions disagree");
    }
  }
}

void plain_pass(benchmark::State& state, const World& scenario) {
  agree_or_throw(scenario);
  while (state.KeepRunning())
    benchmark::DoNotOptimize(plain_sight(*scenario, scenario->opening, scenario->conditions));
}

/// Builds sight from scratch: the lines, the occupancy grid and every pair.
void full_pass(benchmark::State& state, const World& scenario) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(Truth(scenario));
}

/// A sequence too long for the branch predictor to learn, which would flatter a small game.
std::vector<std::size_t> random_turns(std::size_t choices) {
  Random random(3);
  std::vector<std::size_t> turns(1U << 16U);
  for (std::size_t& turn : turns)
    turn = static_cast<std::size_t>(random.below(static_cast<int>(choices)));
  return turns;
}

/// Units step out and back.
void step(benchmark::State& state, const World& scenario) {
  Truth truth(scenario);
  std::vector<Change> steps = free_steps(truth);
  const std::vector<std::size_t> turns = random_turns(steps.size());
  for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
    Change& next = steps[turns[turn % turns.size()]];
    const Counter before = truth.counter(next.unit);
    truth.apply({&next, 1});
    benchmark::DoNotOptimize(truth.take_visibility_changes());
    next.counter = before;
  }
}

/// The same steps as orders: checked, resolved, disclosed and made into journal entries.
void order(benchmark::State& state, const World& scenario) {
  Game game(scenario, {});
  std::vector<Change> steps = free_steps(game.truth());
  const std::vector<std::size_t> turns = random_turns(steps.size());
  for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
    Change& next = steps[turns[turn % turns.size()]];
    const Spot to = std::exchange(next.counter.at, game.truth().counter(next.unit).at);
    v1::Order given;
    given.mutable_move()->add_units(scenario->roster.cards[next.unit].id);
    *given.mutable_move()->add_path() = place_of(scenario->board(), to);
    if (game.submit(blue, given).has_rejection()) state.SkipWithError("a move was rejected");
  }
}

const World& large() {
  static const World scenario = mixed_world(130, 100, 4000).read();
  return scenario;
}

const World& small() {
  static const World scenario = mixed_world(20, 16, 100).read();
  return scenario;
}

const World& tactical() {
  Random random(1);
  static const World scenario = random_tactical_world(random, 60, 40, 400).read();
  return scenario;
}

const World& table() {
  Random random(1);
  static const World scenario =
      random_table_world(random, 72, 48, 40, 200).setting("options.stacking_limit = 0").read();
  return scenario;
}

BENCHMARK_CAPTURE(plain_pass, 4000_units, large())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, 4000_units, large())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, 4000_units, large())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, 100_units, small())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, 4000_units, large())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, 100_units, small())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plain_pass, tactical, tactical())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, tactical, tactical())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, tactical, tactical())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, tactical, tactical())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plain_pass, table, table())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, table, table())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, table, table())->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, table, table())->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace vedette::test
