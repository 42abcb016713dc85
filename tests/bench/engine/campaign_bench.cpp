// How a turn of marches and couriers grows with the size of a campaign.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "rules/seat/wire/place.hpp"
#include "rules/umpire/game.hpp"
#include "tests/bench/engine/worlds.hpp"
#include "tests/support/worlds/orders.hpp"

namespace vedette::test {
namespace {

constexpr int commanders_a_side = 4;

/// Each side has half of the map, over which its commanders' units are mixed.
Sketch campaign_of(int columns, int rows, int units) {
  Sketch sketch = mixed_world(columns, rows, 0);
  sketch.setting("play = 'at-once'\nphases = ['movement']").tables("[couriers]\nspeed = 8");
  const HexGrid grid{columns, rows};
  for (const std::string side : {"blue", "red"}) {
    for (int each = 1; each < commanders_a_side; ++each) {
      sketch.tables(fmt::format("[[commander]]\nid = '{0}{1}'\nside = '{0}'\nformations = ['{1}']",
                                side, each));
    }
    for (int unit = 0; unit < units / 2; ++unit) {
      const int column =
          1 + unit * 7919 % (columns / 2 - 5) + (side == "red" ? columns / 2 + 5 : 0);
      sketch.unit(side, fmt::format("{}-{}", side, unit),
                  grid.label(grid.at(column, 1 + unit * 104729 % (rows - 10))),
                  fmt::format("movement = 4; formation = '{}'", unit % commanders_a_side));
    }
  }
  return sketch;
}

/// Times the end of a turn in which every unit is on a march, and each commander has sent a map to
/// each colleague.
void campaign_turn(benchmark::State& state, int columns, int rows, int units) {
  Game start(campaign_of(columns, rows, units).read(), {});
  const Board& board = start.scenario().board();
  for (const Viewer seat : start.truth().viewers()) {
    const Knowledge known = start.knowledge(seat);
    for (const KnownUnit& unit : known.units()) {
      const Hex hex = spot_at(board, unit.at()).value().hex();
      const Hex goal = board.grid().at(board.grid().column_of(hex), board.grid().row_of(hex) + 10);
      v1::Order order;
      order.mutable_march()->add_units(unit.id());
      *order.mutable_march()->add_path() = place_of(board, goal);
      if (start.submit(seat, with_id(unit.id(), order)).has_rejection())
        state.SkipWithError("no march");
    }
    for (const Seat& reader : start.scenario().public_rules.seats)
      start.submit(seat, with_id(reader.name, order_of("letter { to: '" + reader.name +
                                                       "' enclose_map: true }")));
  }
  while (state.KeepRunning()) {
    state.PauseTiming();
    Game game = start;
    state.ResumeTiming();
    benchmark::DoNotOptimize(game.judge(referee_seat(game.scenario()), with_id("1", end_phase())));
  }
}

BENCHMARK_CAPTURE(campaign_turn, 200_units, 60, 41, 200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(campaign_turn, 2000_units, 190, 131, 2000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vedette::test
