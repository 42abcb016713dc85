// How sight grows under rules that shape it: with units, with troops that screen, and with smoke.

#include <fmt/core.h>

#include "rules/seat/wire/place.hpp"
#include "rules/umpire/game.hpp"
#include "tests/bench/engine/measures.hpp"
#include "tests/bench/engine/worlds.hpp"
#include "tests/support/worlds/orders.hpp"

namespace vedette::test {
namespace {

/// House rules over operational-hex, with dice to spot.
template <int Columns, int Rows, int Units>
World ruled_hexes() {
  static const World scenario =
      mixed_world(Columns, Rows, Units)
          .house_rules("operational-hex",
                       "rule.scrub = { when.target_in = 'rough', cap = 2 }\n"
                       "rule.far = { when.beyond = 1, needs = 4 }\n"
                       "rule.glimpse.recognises = 1")
          .read();
  return scenario;
}

/// The range is 20", and 25" from a hill.
template <int Width, int Depth, int Models>
World ruled_table() {
  static const World scenario = ScatteredTable{"concealing-terrain",
                                               Width,
                                               Depth,
                                               Models,
                                               "",
                                               Models / 10,
                                               8,
                                               "hill woods woods built-up crops"}
                                    .sketch()
                                    .read();
  return scenario;
}

/// Half of the units are in close order, and so have dead ground behind them.
template <int Units>
World battlefield() {
  static const World scenario =
      ScatteredTable{"battle-hours",        72, 48, Units,
                     "close-order company", 12, 8,  "hill woods built-up crops"}
          .sketch()
          .read();
  return scenario;
}

/// Each of blue's models fires at the one opposite, in an order of its own, and is answered.
void volley(benchmark::State& state, int models) {
  const Game before(firing_lines(models).read(), {});
  const Truth& truth = before.truth();
  std::vector<v1::Order> shots;
  for (int file = 0; file < models / 2; ++file) {
    const Spot target = truth.counter(truth.find_unit(fmt::format("r{}", file)).value()).at;
    shots.push_back(fire(fmt::format("b{}", file), word_for(truth.board(), target)));
  }
  while (state.KeepRunning()) {
    state.PauseTiming();
    Game game = before;
    state.ResumeTiming();
    for (const v1::Order& shot : shots) {
      if (game.judge(blue, shot).rest.has_rejection()) state.SkipWithError("a shot was rejected");
    }
    state.counters["clouds"] = static_cast<double>(game.truth().plumes().size());
  }
}

constexpr MakeWorld hexes_400 = ruled_hexes<41, 32, 400>;
constexpr MakeWorld hexes_4000 = ruled_hexes<130, 100, 4000>;
constexpr MakeWorld table_400 = ruled_table<152, 102, 400>;
constexpr MakeWorld table_4000 = ruled_table<480, 322, 4000>;

BENCHMARK_CAPTURE(step, ruled_hexes_400, hexes_400)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, ruled_hexes_4000, hexes_4000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, ruled_hexes_400, hexes_400)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, ruled_hexes_4000, hexes_4000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, ruled_table_400, table_400)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, ruled_table_4000, table_4000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, ruled_table_400, table_400)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(order, ruled_table_4000, table_4000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(long_move, battle_hours_50, battlefield<50>)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(long_move, battle_hours_500, battlefield<500>)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(volley, 12_models, 12)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(volley, 50_models, 50)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace vedette::test
