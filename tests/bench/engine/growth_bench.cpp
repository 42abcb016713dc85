// How the costs of opening a game grow with its size, and with its length.

#include <future>

#include <benchmark/benchmark.h>

#include "clients/load/skirmish.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "server/files/scratch_folder.hpp"
#include "server/game/shard.hpp"
#include "server/game/stored_game.hpp"
#include "storage/database.hpp"
#include "storage/sqlite/journal.hpp"
#include "tests/bench/engine/heap.hpp"
#include "tests/bench/engine/worlds.hpp"

namespace vedette::test {
namespace {

/// Times the way from a scenario's text to every seat's opening view.
void load_and_see(benchmark::State& state, int columns, int rows, int units) {
  const SourceFile file{"world", mixed_world(columns, rows, units).toml()};
  while (state.KeepRunning()) {
    const double before = kib_in_use();
    const Game game(read_scenario(file, find_bundled_rules), {});
    state.counters["kib"] = kib_in_use() - before;
  }
}

/// Times loading a game from the database. The game is halfway between two checkpoints.
void reopen(benchmark::State& state, std::uint64_t checkpoints) {
  constexpr std::uint64_t interval = host::usual_checkpoint_interval;
  const cli::ScratchFolder folder;
  load::Skirmish script(1, 1);
  Game game(read_scenario({"skirmish", script.scenario()}, find_bundled_rules), {});
  const storage::NewGame opening{
      "game", game.setup().SerializeAsString(), game.checkpoint().SerializeAsString(), {}};
  std::vector<storage::Entry> entries;
  while (entries.size() < checkpoints * interval + interval / 2) {
    const auto [seat, order] = script.next();
    entries.push_back(host::entry_to_store("game", entries.size() + 1, game.judge(seat, order)));
    if (entries.size() % interval == 0) {
      entries.back().checkpoint = game.checkpoint().SerializeAsString();
    }
  }
  storage::open_games(folder / "games.db", storage::Use::adding)->add(opening, entries, {});

  const auto journal = storage::open_sqlite_journal(folder / "games.db");
  host::ScenarioCache scenarios;
  while (state.KeepRunning()) {
    const auto read = std::make_shared<std::promise<storage::Lookup<storage::StoredGame>>>();
    journal->load("game", storage::From::latest,
                  [read](auto stored) { read->set_value(std::move(stored)); });
    benchmark::DoNotOptimize(host::restore_game(read->get_future().get().found.value(), scenarios));
  }
}

BENCHMARK_CAPTURE(load_and_see, small, 130, 100, 4000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_and_see, large, 400, 325, 40'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reopen, short, 2)->Unit(benchmark::kMicrosecond)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(reopen, long, 25)->Unit(benchmark::kMicrosecond)->MeasureProcessCPUTime();

}  // namespace
}  // namespace vedette::test
