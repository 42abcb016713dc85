#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "vedette/simulation.hpp"

namespace vedette::python {

/// Many games of one scenario, in each of which one seat plays against a bot.
class Batch {
 public:
  /// Each span has a part for every game.
  struct Output {
    std::span<float> planes;
    std::span<std::int8_t> masks;
    std::span<float> rewards;
    std::span<bool> ended;
  };

  /// With 0 `threads`, there is one for each core.
  Batch(const Simulation& game, std::string seat, std::string bot, std::size_t size,
        std::size_t threads);

  std::size_t size() const { return size_; }
  const Layout& layout() const { return model_.layout(); }

  void reset(std::int64_t seed, const Output& output);
  /// A game that ends is replaced by a new one. Throws std::invalid_argument, and changes nothing,
  /// if any action is masked.
  void step(std::span<const std::int64_t> actions, const Output& output);

 private:
  struct Lane {
    Simulation game;
    std::uint64_t next_seed = 0;
    std::vector<std::int8_t> mask;
  };

  void restart(Lane& lane) const;
  void show(std::size_t index, const Output& output);
  /// Calls `work(index)` for each game, on the threads.
  template <class Work>
  void for_each_lane(Work work);

  Simulation model_;
  std::vector<std::string> seats_;
  std::string bot_;
  std::size_t size_;
  std::size_t threads_;
  std::vector<Lane> lanes_;
};

}  // namespace vedette::python
