// How a seat's queries grow with what they do not ask about.

#include "rules/seat/wire/place.hpp"
#include "rules/umpire/game.hpp"
#include "rules/umpire/queries.hpp"
#include "tests/bench/engine/measures.hpp"
#include "tests/bench/engine/worlds.hpp"
#include "tests/support/worlds/orders.hpp"

namespace vedette::test {
namespace {

/// Seals a step for each of `count` of blue's units, starting from the last.
void seal_steps(Game& game, int count) {
  const Board& board = game.scenario().board();
  const Knowledge known = game.knowledge(blue);
  const std::vector<KnownUnit>& units = known.units();
  for (auto unit = units.rbegin(); unit != units.rend() && count > 0; ++unit) {
    const Spot to = board.steps_from(spot_at(board, unit->at()).value()).front();
    const v1::Order step = with_id(unit->id(), move(unit->id(), word_for(board, to)));
    if (!game.submit(blue, step).has_rejection()) --count;
  }
  if (count > 0) throw std::logic_error("too few orders were sealed");
}

/// For the first `listed` of blue's units, or with 0 for the whole seat.
void legal_orders(benchmark::State& state, int columns, int rows, int sealed, int listed) {
  Sketch sketch = mixed_world(columns, rows, columns * rows / 3);
  Game game(sketch.setting("play = 'at-once'\noptions.stacking_limit = 6").read(), {});
  seal_steps(game, sealed);
  v1::Query query;
  query.mutable_legal_orders();
  for (const KnownUnit& unit : game.knowledge(blue).units()) {
    if (query.legal_orders().units_size() < listed)
      query.mutable_legal_orders()->add_units(unit.id());
  }
  while (state.KeepRunning()) benchmark::DoNotOptimize(answer(game, {blue}, query, {}));
}

/// The whole side's `sight`, among 40 pieces.
void preview(benchmark::State& state, int models) {
  const ScatteredTable table{"miniatures", 72, 60, models, "", 40, 8, "hill woods field"};
  const Game game(table.sketch().read(), {});
  v1::Query query;
  query.mutable_sight();
  while (state.KeepRunning())
    state.counters["places"] = answer(game, {blue}, query, {}).sight().places_size();
}

BENCHMARK_CAPTURE(legal_orders, none_sealed, 130, 110, 0, 0)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(legal_orders, 2000_sealed, 130, 110, 2000, 0)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(legal_orders, 10_of_240, 41, 35, 0, 10)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(legal_orders, 10_of_2400, 130, 110, 0, 10)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(legal_orders, 10_with_2000_sealed, 130, 110, 2000, 10)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(preview, 100_models, 100)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(preview, 1000_models, 1000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace vedette::test
