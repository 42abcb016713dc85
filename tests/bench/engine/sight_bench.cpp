// Benchmarks sight in large games on each board, against the all-pairs reference and a small game.

#include "rules/umpire/state/truth.hpp"
#include "tests/bench/engine/measures.hpp"
#include "tests/bench/engine/worlds.hpp"
#include "tests/reference/plain_sight.hpp"
#include "tests/support/worlds/random_boards.hpp"

namespace vedette::test {
namespace {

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

void plain_pass(benchmark::State& state, MakeWorld make_world) {
  const World scenario = make_world();
  agree_or_throw(scenario);
  while (state.KeepRunning())
    benchmark::DoNotOptimize(plain_sight(*scenario, scenario->opening, scenario->conditions));
}

World large() {
  static const World scenario = mixed_world(130, 100, 4000).read();
  return scenario;
}

World small() {
  static const World scenario = mixed_world(20, 16, 100).read();
  return scenario;
}

World tactical() {
  Random random(1);
  static const World scenario = random_tactical_world(random, 60, 40, 400).read();
  return scenario;
}

World table() {
  Random random(1);
  static const World scenario =
      random_table_world(random, 72, 48, 40, 200).setting("options.stacking_limit = 0").read();
  return scenario;
}

BENCHMARK_CAPTURE(plain_pass, 4000_units, large)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, 4000_units, large)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, 4000_units, large)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, 100_units, small)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, 4000_units, large)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, 100_units, small)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plain_pass, tactical, tactical)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, tactical, tactical)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, tactical, tactical)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, tactical, tactical)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plain_pass, table, table)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, table, table)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, table, table)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, table, table)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(long_move, table, table)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace vedette::test
