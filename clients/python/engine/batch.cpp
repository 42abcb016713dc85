#include "clients/python/engine/batch.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>

namespace vedette::python {
namespace {

constexpr std::size_t most_games = 65'536;
constexpr std::size_t most_threads = 256;
/// Starting a thread takes as long as a step or two.
constexpr std::size_t games_worth_a_thread = 8;

}  // namespace

Batch::Batch(const Simulation& game, std::string seat, std::string bot, std::size_t size,
             std::size_t threads)
    : model_(game.restarted(0)),
      seats_{std::move(seat)},
      bot_(std::move(bot)),
      size_(size),
      threads_(std::min({threads > 0 ? threads : std::thread::hardware_concurrency(), most_threads,
                         size / games_worth_a_thread})) {
  if (size < 1 || size > most_games)
    throw std::invalid_argument(fmt::format("a batch has 1 to {} games, not {}", most_games, size));
  // These two refuse an unknown seat or bot.
  std::vector<std::int8_t> mask(layout().action_count());
  model_.action_mask(seats_.front(), mask);
  model_.advice(seats_.front(), bot_);
}

template <class Work>
void Batch::for_each_lane(Work work) {
  std::atomic<std::size_t> next = 0;
  const auto take_lanes = [&] {
    for (std::size_t index = next++; index < size_; index = next++) work(index);
  };
  // Threads that outlived the call would be missing in a process that Python forks.
  std::vector<std::future<void>> others;
  while (others.size() + 1 < threads_) others.push_back(std::async(std::launch::async, take_lanes));
  take_lanes();
  for (std::future<void>& each : others) each.get();
}

void Batch::reset(std::int64_t seed, const Output& output) {
  lanes_.assign(size_, {model_, 0, std::vector<std::int8_t>(layout().action_count())});
  for_each_lane([&](std::size_t index) {
    lanes_[index].next_seed = static_cast<std::uint64_t>(seed) + index;
    restart(lanes_[index]);
    show(index, output);
  });
}

void Batch::step(std::span<const std::int64_t> actions, const Output& output) {
  if (lanes_.empty()) throw std::invalid_argument("reset the batch first");
  if (actions.size() != size_) {
    throw std::invalid_argument(
        fmt::format("the batch takes {} actions, not {}", size_, actions.size()));
  }
  for (std::size_t index = 0; index < size_; ++index) {
    const auto action = static_cast<std::size_t>(actions[index]);
    if (action < lanes_[index].mask.size() && lanes_[index].mask[action] != 0) continue;
    throw std::invalid_argument(
        fmt::format("action {} is masked in game {}", actions[index], index));
  }
  for_each_lane([&](std::size_t index) {
    Simulation& game = lanes_[index].game;
    if (game.step(seats_.front(), static_cast<std::size_t>(actions[index])))
      game.play_others(seats_, bot_);
    output.rewards[index] = static_cast<float>(game.reward(seats_.front()));
    output.ended[index] = game.result().has_value();
    if (output.ended[index]) restart(lanes_[index]);
    show(index, output);
  });
}

void Batch::restart(Lane& lane) const {
  // The others may end a game before the seat has had a turn.
  constexpr int most_tries = 100;
  for (int tried = 0; tried < most_tries; ++tried) {
    lane.game = model_.restarted(static_cast<std::int64_t>(lane.next_seed));
    lane.next_seed += size_;
    lane.game.play_others(seats_, bot_);
    if (!lane.game.result()) return;
  }
  throw std::invalid_argument("the game ends before this seat has a turn");
}

void Batch::show(std::size_t index, const Output& output) {
  Lane& lane = lanes_[index];
  const std::size_t values = layout().observation_size();
  lane.game.observe(seats_.front(), output.planes.subspan(index * values, values));
  lane.game.action_mask(seats_.front(), lane.mask);
  std::copy_n(lane.mask.data(), lane.mask.size(), &output.masks[index * lane.mask.size()]);
}

}  // namespace vedette::python
