// The skirmish workload with no sockets or disk, and what bounds its speed and its memory.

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
        if (game.submit(seat, order).has_rejection()) state.SkipWithError("an order was rejected");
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

/// A lower bound: only copies the journal entries that the orders produce, and runs no rules.
void skirmish_entry_copy(benchmark::State& state) {
  const Recording recording;
  Game game(recording.scenario, {});
  std::vector<record::Entry> entries;
  entries.reserve(recording.orders.size());
  for (const auto& [seat, order] : recording.orders) entries.push_back(game.submit(seat, order));
  // Few enough to stay in the cache.
  entries.resize(220);
  while (state.KeepRunningBatch(std::ssize(entries))) {
    for (const record::Entry& entry : entries) benchmark::DoNotOptimize(record::Entry(entry));
  }
}

/// Counts the memory that `copy(game)` takes, for a game at its opening.
template <class Copy>
void weigh(benchmark::State& state, Copy copy) {
  const Game game(Recording().scenario, {});
  while (state.KeepRunning()) {
    const double before = kib_in_use();
    const auto kept = copy(game);
    state.counters["kib"] = kib_in_use() - before;
  }
}

void skirmish_game_copy(benchmark::State& state) {
  weigh(state, [](const Game& game) { return game; });
}

/// Each unit is known to its side, and to the referee.
void skirmish_units_copy(benchmark::State& state) {
  weigh(state, [](const Game& game) {
    return std::array{game.knowledge(0).units(), game.knowledge(1).units(),
                      game.knowledge(referee_seat(game.scenario())).units()};
  });
}

BENCHMARK(skirmish_order)->Unit(benchmark::kMicrosecond);
BENCHMARK(skirmish_order_among_1000)->Unit(benchmark::kMicrosecond);
BENCHMARK(skirmish_entry_copy)->Unit(benchmark::kMicrosecond);
BENCHMARK(skirmish_game_copy)->Unit(benchmark::kMicrosecond);
BENCHMARK(skirmish_units_copy)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace vedette::test
