#pragma once

// The skirmish workload: 50 units a side on 40 by 30 clear hexes, which see two hexes, and step at
// random, ten steps to a turn. A seed gives the same steps as in tests/bench/peers/workload.mjs.

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "rules/seat/knowledge.hpp"

namespace vedette::load {

/// The hex of each unit that a seat knows of, by the unit's name.
using Positions = std::map<std::string, std::string>;

Positions positions_in(const Knowledge& knowledge);

struct SeatOrder {
  std::uint32_t seat = 0;
  v1::Order order;
};

/// The orders of one game. It keeps a board of its own, and shares no logic with the umpire.
class Skirmish {
 public:
  static constexpr std::uint64_t steps_per_phase = 10;
  static constexpr std::uint64_t orders_per_phase = steps_per_phase + 1;

  Skirmish(std::uint32_t opening_seed, std::uint32_t orders_seed);

  /// In TOML, with the units where they now stand.
  std::string scenario() const;
  /// A step, or after each ten the end of the phase.
  SeatOrder next();
  /// Whether the scenario's last turn has ended.
  bool is_over() const;
  /// The side's own units, and the enemies within sight of them.
  Positions known_to(std::size_t side) const;

 private:
  static constexpr std::size_t units_per_side = 50;

  void add_step(std::size_t side, v1::Move& move);

  /// By unit. A hex's number is its row times the columns, plus its column.
  std::array<int, 2 * units_per_side> hexes_{};
  std::uint32_t random_state_;
  std::uint64_t issued_ = 0;
};

}  // namespace vedette::load
