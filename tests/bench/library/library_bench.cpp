// The cost of each library call that a searching bot makes, a third of the way through a game.

#include <cstdio>
#include <random>

#include <benchmark/benchmark.h>

#include "tests/bench/ratio_reporter.hpp"
#include "vedette/belief.hpp"

namespace vedette::test {
namespace {

/// Gives how many orders it played.
int play_on(Simulation& game, int most_orders, Belief* belief = nullptr) {
  int orders = 0;
  for (; orders < most_orders && !game.result(); ++orders) {
    const std::string seat = game.awaited().front();
    for (const Simulation::Told& told : game.apply(seat, game.advice(seat).value()).told) {
      if (belief != nullptr && told.seat == belief->seat()) belief->hear(told.update);
    }
  }
  return orders;
}

constexpr int to_the_end = 1'000'000;

struct Midgame {
  explicit Midgame(const std::string& scenario)
      : game(scenario, 1), belief(game.snapshot(game.seats().front())) {
    Simulation whole = game;
    play_on(game, play_on(whole, to_the_end) / 3, &belief);
  }

  Simulation game;
  Belief belief;
};

void start(benchmark::State& state, const std::string& scenario) {
  for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(Simulation(scenario, 1));
}

void copy(benchmark::State& state, const std::string& scenario) {
  const Midgame midgame(scenario);
  for ([[maybe_unused]] const auto round : state)
    benchmark::DoNotOptimize(Simulation(midgame.game));
}

void sample(benchmark::State& state, const std::string& scenario) {
  const Midgame midgame(scenario);
  std::int64_t seed = 0;
  for ([[maybe_unused]] const auto round : state)
    benchmark::DoNotOptimize(midgame.belief.sample(++seed));
}

void play_out(benchmark::State& state, const std::string& scenario) {
  const Midgame midgame(scenario);
  for ([[maybe_unused]] const auto round : state) {
    Simulation game = midgame.game;
    benchmark::DoNotOptimize(play_on(game, to_the_end));
  }
}

/// Uniformly random play, with an observation and a mask before each step.
void step(benchmark::State& state, const std::string& scenario) {
  Simulation game(scenario, 0);
  std::vector<float> planes(game.layout().observation_size());
  std::vector<std::int8_t> mask(game.layout().action_count());
  std::vector<std::size_t> open;
  std::mt19937_64 random(static_cast<std::uint64_t>(state.max_iterations));
  std::int64_t seed = 0;
  for ([[maybe_unused]] const auto round : state) {
    if (game.result()) game = game.restarted(++seed);
    const std::string seat = game.awaited().front();
    game.observe(seat, planes);
    game.action_mask(seat, mask);
    open.clear();
    for (std::size_t action = 0; action < mask.size(); ++action) {
      if (mask[action] != 0) open.push_back(action);
    }
    game.step(seat, open[random() % open.size()]);
  }
}

constexpr const char* ardennes = "ardennes-crossroads";
constexpr const char* varreval = "varreval-hedgerows";
constexpr const char* crow_hill = "crow-hill";

BENCHMARK_CAPTURE(start, ardennes, ardennes)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(copy, ardennes, ardennes)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(sample, ardennes, ardennes)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(play_out, ardennes, ardennes)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, ardennes, ardennes)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(start, varreval, varreval)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(copy, varreval, varreval)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(sample, varreval, varreval)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(play_out, varreval, varreval)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, varreval, varreval)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(start, crow_hill, crow_hill)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(copy, crow_hill, crow_hill)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(sample, crow_hill, crow_hill)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(play_out, crow_hill, crow_hill)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, crow_hill, crow_hill)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace vedette::test

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  vedette::test::RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  fmt::print("\nRatios of CPU time\n");
  for (const std::string scenario : {"ardennes", "varreval", "crow_hill"}) {
    reporter.print_ratio("play_out/" + scenario, "copy/" + scenario);
    reporter.print_ratio("play_out/" + scenario, "sample/" + scenario);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
