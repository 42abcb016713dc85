#include "tests/bench/engine/measures.hpp"

#include "rules/seat/wire/place.hpp"
#include "rules/umpire/game.hpp"
#include "tests/bench/engine/heap.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {
namespace {

/// Blue's moves that can be made in any order: each to a place that nobody else holds or wants, by
/// a way that no enemy bars. `goal_of(counter, random)` proposes one.
template <class GoalOf>
std::vector<Change> free_moves(const Truth& truth, GoalOf goal_of) {
  Random random(2);
  const Board& board = truth.board();
  std::vector<Change> moves;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    const Stand start = truth.counter(unit).stand();
    Counter counter = truth.counter(unit);
    counter.at = goal_of(counter, random);
    const auto wants_it = [&](const Change& other) {
      return board.gap(counter.stand(), other.counter.stand()) == 0;
    };
    const auto is_in_the_way = [&](UnitIndex index) {
      const Counter& other = truth.counter(index);
      if (index == unit) return false;
      return board.gap(counter.stand(), other.stand()) == 0 ||
             (board.is_table() && other.side != blue &&
              first_contact(start.disc(), counter.at.point(), other.stand().disc()));
    };
    const Length length = board.gap({start.at}, {counter.at});
    const bool is_free =
        std::ranges::none_of(truth.sight().units_within(length, start), is_in_the_way) &&
        std::ranges::none_of(moves, wants_it);
    if (counter.side == blue && board.contains(counter.at) && is_free)
      moves.push_back({unit, counter});
  }
  return moves;
}

std::vector<Change> free_steps(const Truth& truth) {
  return free_moves(truth, [&](const Counter& counter, Random& random) {
    return random.pick(truth.board().steps_from(counter.at));
  });
}

/// A sequence too long for the branch predictor to learn, which would flatter a small game.
std::vector<std::size_t> random_turns(std::size_t choices) {
  Random random(3);
  std::vector<std::size_t> turns(1U << 16U);
  for (std::size_t& turn : turns)
    turn = static_cast<std::size_t>(random.below(static_cast<int>(choices)));
  return turns;
}

void give_orders(benchmark::State& state, Game& game, std::vector<Change> moves) {
  const std::vector<std::size_t> turns = random_turns(moves.size());
  for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
    Change& next = moves[turns[turn % turns.size()]];
    const Spot to = std::exchange(next.counter.at, game.truth().counter(next.unit).at);
    v1::Order given;
    given.mutable_move()->add_units(game.truth().card(next.unit).id);
    *given.mutable_move()->add_path() = place_of(game.truth().board(), to);
    const EncodedEntry entry = game.judge(blue, given);
    if (entry.rest.has_rejection()) state.SkipWithError(entry.rest.rejection().message().c_str());
  }
}

}  // namespace

void full_pass(benchmark::State& state, MakeWorld make_world) {
  const World scenario = make_world();
  while (state.KeepRunning()) benchmark::DoNotOptimize(Truth(scenario));
}

void step(benchmark::State& state, MakeWorld make_world) {
  Truth truth(make_world());
  std::vector<Change> steps = free_steps(truth);
  const std::vector<std::size_t> turns = random_turns(steps.size());
  for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
    Change& next = steps[turns[turn % turns.size()]];
    const Counter before = truth.counter(next.unit);
    truth.apply({&next, 1});
    benchmark::DoNotOptimize(truth.take_visibility_changes());
    next.counter = before;
  }
}

void order(benchmark::State& state, MakeWorld make_world) {
  const World scenario = make_world();
  const double before = kib_in_use();
  Game game(scenario, {});
  state.counters["kib"] = kib_in_use() - before;
  give_orders(state, game, free_steps(game.truth()));
}

void long_move(benchmark::State& state, MakeWorld make_world) {
  Game game(make_world(), {});
  give_orders(state, game, free_moves(game.truth(), [](const Counter& counter, Random& random) {
                return counter.at.point() +
                       offset_towards(random.below(360) * one_degree, 6 * whole_length);
              }));
}

}  // namespace vedette::test
