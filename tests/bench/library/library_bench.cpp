// What a search pays for each thing that it does, a third of the way through a game.

#include <cstdio>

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

template <class Act>
void measure(const std::string& name, const Act& act) {
  benchmark::RegisterBenchmark(name.c_str(), [act](benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(act());
  })->Unit(benchmark::kMicrosecond);
}

void measure_all(const std::string& scenario) {
  constexpr int to_the_end = 1'000'000;
  Simulation game(scenario, 1);
  Simulation whole = game;
  Belief belief(game.snapshot(game.seats().front()));
  play_on(game, play_on(whole, to_the_end) / 3, &belief);
  measure("start/" + scenario, [=] { return Simulation(scenario, 1); });
  measure("copy/" + scenario, [=] { return Simulation(game); });
  measure("sample/" + scenario,
          [=, seed = std::make_shared<int>()] { return belief.sample(++*seed); });
  measure("play_out/" + scenario, [=] {
    Simulation copy = game;
    return play_on(copy, to_the_end);
  });
}

}  // namespace
}  // namespace vedette::test

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  const std::vector<std::string> scenarios{"ardennes-crossroads", "varreval-hedgerows",
                                           "crow-hill"};
  for (const std::string& scenario : scenarios) vedette::test::measure_all(scenario);
  vedette::test::RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  fmt::print("\nRatios of CPU time\n");
  for (const std::string& scenario : scenarios) {
    reporter.print_ratio("play_out/" + scenario, "copy/" + scenario);
    reporter.print_ratio("play_out/" + scenario, "sample/" + scenario);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
