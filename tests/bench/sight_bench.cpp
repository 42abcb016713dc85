// Sight in large games on each board, beside the plain all-pairs version and a small game.

#include <map>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "rules/seat/place.hpp"
#include "rules/umpire/game.hpp"
#include "tests/bench/ratio_reporter.hpp"
#include "tests/reference/plain_sight.hpp"
#include "tests/support/orders.hpp"
#include "tests/support/random_boards.hpp"

namespace vedette::test {
namespace {

/// The sides are mixed evenly over the whole map, which is harder than any real front line.
std::shared_ptr<const Scenario> world(int columns, int rows, int units) {
  Random random(1);
  const HexGrid grid{columns, rows};
  const auto terrain = words_in(
      "clear clear clear clear clear clear clear clear clear clear "
      "rough rough rough woods woods woods forest village town vantage");
  Sketch sketch;
  sketch.size(columns, rows).blue_aircraft();
  for (std::size_t cell = 0; cell < grid.cell_count(); ++cell)
    sketch.terrain(random.pick(terrain), grid.label(grid.hex_of(cell)));
  std::map<Hex, std::string> holders;
  for (int unit = 0; unit < units; ++unit) {
    const Hex hex = grid.hex_of(static_cast<std::size_t>(random.below(columns * rows)));
    const std::string& side = holders.emplace(hex, unit % 2 == 0 ? "blue" : "red").first->second;
    sketch.unit(side, fmt::format("u{}", unit), grid.label(hex), "movement = 1000000");
  }
  return sketch.read();
}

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

void plain_pass(benchmark::State& state, const World& scenario) {
  while (state.KeepRunning())
    benchmark::DoNotOptimize(plain_sight(*scenario, scenario->opening, scenario->conditions));
}

/// From nothing: the lines, the occupancy grid and every pair.
void full_pass(benchmark::State& state, const World& scenario) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(Truth(scenario));
}

/// Units take turns to step out and back.
void step(benchmark::State& state, const World& scenario) {
  Truth truth(scenario);
  std::vector<Change> steps = free_steps(truth);
  for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
    Change& next = steps[turn % steps.size()];
    const Counter before = truth.counter(next.unit);
    truth.apply({&next, 1});
    benchmark::DoNotOptimize(truth.take_shifts());
    next.counter = before;
  }
}

/// The same steps as orders: checked, resolved, disclosed and made into journal entries.
void order(benchmark::State& state, const World& scenario) {
  Game game(scenario, {});
  std::vector<Change> steps = free_steps(game.truth());
  for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
    Change& next = steps[turn % steps.size()];
    const Spot to = std::exchange(next.counter.at, game.truth().counter(next.unit).at);
    v1::Order given;
    given.mutable_move()->add_units(scenario->roster.cards[next.unit].id);
    *given.mutable_move()->add_path() = place_of(scenario->board(), to);
    if (game.submit(blue, given).has_rejection()) state.SkipWithError("a move was rejected");
  }
}

void agree_or_throw(const World& scenario) {
  const Truth truth(scenario);
  const Perceptions plain = plain_sight(*scenario, scenario->opening, scenario->conditions);
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    for (const SideIndex side : {blue, red}) {
      const Perception seen = truth.sight().perception(side, unit);
      // On a table, the plain version gives the most that can be seen.
      const bool is_allowed = truth.board().is_table() && plain[side][unit].is_disclosed() &&
                              (!seen.is_disclosed() || seen.grade > plain[side][unit].grade);
      if (seen != plain[side][unit] && !is_allowed) throw std::logic_error("the versions disagree");
    }
  }
}

const World& large() {
  static const World scenario = world(130, 100, 4000);
  return scenario;
}

const World& small() {
  static const World scenario = world(20, 16, 100);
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

int run_benchmarks() {
  for (const World& each : {large(), tactical(), table()}) agree_or_throw(each);
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  fmt::print("\nRatios of CPU time\n");
  reporter.print_ratio("plain_pass/4000_units", "full_pass/4000_units");
  reporter.print_ratio("plain_pass/4000_units", "step/4000_units");
  reporter.print_ratio("step/4000_units", "step/100_units");
  reporter.print_ratio("order/4000_units", "order/100_units");
  reporter.print_ratio("plain_pass/tactical", "full_pass/tactical");
  reporter.print_ratio("plain_pass/table", "full_pass/table");
  return 0;
}

}  // namespace
}  // namespace vedette::test

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  return benchmark::ReportUnrecognizedArguments(argc, argv) ? 2 : vedette::test::run_benchmarks();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
