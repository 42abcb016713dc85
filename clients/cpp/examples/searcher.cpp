// A bot that searches. For each move that the built-in bot advises, it tries that and a few others
// in several guesses at the hidden state, plays each out to the end, and picks the best.
//
//   searcher LINK                 takes a seat on a server
//   searcher SCENARIO SIDE SEED   plays one game against the built-in bot, in memory

#include <algorithm>
#include <iostream>
#include <random>

#include <vedette/play.hpp>

namespace {

using vedette::Belief;
using vedette::Simulation;
using vedette::v1::Order;

constexpr std::size_t other_moves = 3;
constexpr std::size_t samples = 6;

/// Plays to the end. Returns the side's points minus the best other side's, plus a bonus for a win.
std::int64_t played_out(Simulation game, const std::string& side) {
  while (!game.result()) {
    const std::string seat = game.awaited().front();
    game.apply(seat, game.advice(seat).value());
  }
  const vedette::v1::Result result = game.result().value();
  std::int64_t own = std::ranges::count(result.winners(), side) * 5;
  std::optional<std::int64_t> best_other;
  for (const auto& score : result.scores()) {
    if (score.side() == side) own += score.points();
    if (score.side() != side) best_other = std::max(best_other, std::optional(score.points()));
  }
  return own - best_other.value_or(0);
}

Order search(const Belief& belief, std::mt19937& random) {
  std::vector<Order> choices{belief.advice().value()};
  if (!choices[0].has_move()) return choices[0];
  const auto legal = belief.legal_orders({choices[0].move().units(0)});
  std::vector<Order> moves;
  std::ranges::copy_if(legal.orders(), std::back_inserter(moves), &Order::has_move);
  std::ranges::sample(moves, std::back_inserter(choices), other_moves, random);

  // Every choice is tried on the same samples and dice, so that luck favours none. The advised move
  // gets a head start, since so few samples often overrate a worse move.
  std::vector<std::int64_t> totals(choices.size());
  totals[0] = samples;
  for (std::size_t count = 0; count < samples; ++count) {
    const Simulation guess = belief.sample(static_cast<std::int64_t>(random()));
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
      Simulation game = guess;
      game.apply(belief.seat(), choices[choice]);
      totals[choice] += played_out(std::move(game), belief.briefing().seat().side());
    }
  }
  return choices[static_cast<std::size_t>(std::ranges::max_element(totals) - totals.begin())];
}

vedette::v1::Result play_in_memory(Simulation game, const std::string& side, std::mt19937& random) {
  Belief belief(game.snapshot(side));
  while (!game.result()) {
    const std::string seat = game.awaited().front();
    const Order order = seat == side ? search(belief, random) : game.advice(seat).value();
    for (const auto& [hearer, update] : game.apply(seat, order).told) {
      if (hearer == side) belief.hear(update);
    }
  }
  return game.result().value();
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() != 1 && words.size() != 3) {
    throw std::invalid_argument("give a seat's LINK, or else SCENARIO SIDE SEED");
  }
  std::mt19937 random;  // NOLINT(bugprone-random-generator-seed): so that a game can be repeated
  const auto choose = [&](const Belief& belief) { return search(belief, random); };
  const auto print = [](const std::string& news) { std::cerr << news << '\n'; };
  const vedette::v1::Result result =
      words.size() == 1 ? vedette::play(words[0], choose, {.report = print})
                        : play_in_memory({words[0], std::stoll(words[2])}, words[1], random);
  std::cout << "Won by:";
  for (const std::string& side : result.winners()) std::cout << ' ' << side;
  std::cout << (result.winners().empty() ? " nobody\n" : "\n");
  return 0;
} catch (const std::exception& error) {
  std::cerr << "searcher: " << error.what() << '\n';
  return 1;
}
