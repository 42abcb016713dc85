// The skirmish workload with no sockets or disk, and the memory of its game.

#include <benchmark/benchmark.h>

#include "clients/load/skirmish.hpp"
#include "rules/formats/bundled.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/umpire/game.hpp"
#include "tests/bench/engine/heap.hpp"

namespace vedette::test {
namespace {

/// The orders of one game, made beforehand.
struct Recording {
  Recording() {
    load::Skirmish script(1, 1);
    scenario = read_scenario({"skirmish", script.scenario()}, find_bundled_rules);
    for (load::SeatOrder& each : orders) each = script.next();
  }

  std::shared_ptr<const Scenario> scenario;
  std::vector<load::SeatOrder> orders{2200};
};

/// Each iteration is one order, from its check to its journal entry. The games take turns.
void play_in_turn(benchmark::State& state, std::size_t game_count, std::size_t order_count) {
  const Recording recording;
  while (state.KeepRunningBatch(static_cast<std::int64_t>(game_count * order_count))) {
    state.PauseTiming();
    std::vector<Game> games(game_count, Game(recording.scenario, {}));
    state.ResumeTiming();
    for (const auto& [seat, order] : std::span(recording.orders).first(order_count)) {
      for (Game& game : games) {
        if (game.judge(seat, order).rest.has_rejection())
          state.SkipWithError("an order was rejected");
      }
    }
    state.PauseTiming();
    games.clear();
    state.ResumeTiming();
  }
}

void skirmish_order(benchmark::State& state) {
  play_in_turn(state, 1, 2200);
}

/// As on a busy server, each order finds its game evicted from the CPU caches.
void skirmish_order_among_1000(benchmark::State& state) {
  play_in_turn(state, 1000, 110);
}

void skirmish_game_copy(benchmark::State& state) {
  const Game game(Recording().scenario, {});
  while (state.KeepRunning()) {
    const double before = kib_in_use();
    Game copy = game;
    benchmark::DoNotOptimize(copy);
    state.counters["kib"] = kib_in_use() - before;
  }
}

BENCHMARK(skirmish_order)->Unit(benchmark::kMicrosecond);
BENCHMARK(skirmish_order_among_1000)->Unit(benchmark::kMicrosecond);
BENCHMARK(skirmish_game_copy)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace vedette::test
