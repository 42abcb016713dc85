#pragma once

// Seeded games for property tests: small and crowded, with every terrain, trait and marker.

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "rules/seat/knowledge.hpp"
#include "tests/support/worlds/sketch.hpp"
#include "vedette/v1/order.pb.h"

namespace vedette::test {

/// A seeded generator. It avoids the standard distributions, which differ between libraries.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint32_t>(bound)); }
  bool one_in(int odds) { return below(odds) == 0; }

  template <class Items>
  auto pick(const Items& items) {
    return items[static_cast<std::size_t>(below(static_cast<int>(items.size())))];
  }

 private:
  std::mt19937 engine_;
};

/// Two sides or three, in changing weather.
Sketch random_world(Random& random);

/// A short war with room to hide in, and a random choice of every option of play.
Sketch random_campaign(Random& random);

/// Traits and markers, separated by spaces.
struct Arms {
  std::string traits;
  std::string markers;
};

// Parts of `random_campaign` for other rule sets. The army sets up in columns `first` to `last`.
void choose_options_of_play(Random& random, Sketch& sketch);
void add_army(Random& random, const HexGrid& grid, const Arms& arms, const std::string& side,
              int first, int last, Sketch& sketch);

/// A neighbouring hex, or a point within two steps. It may be off the board.
Spot random_spot_beside(Random& random, const Board& board, Spot spot);
/// An order that the seat might give for one of these units. It is often legal.
v1::Order random_order(Random& random, const Board& board, const std::vector<KnownUnit>& units,
                       int most_steps);

}  // namespace vedette::test
