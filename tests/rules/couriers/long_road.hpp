#pragma once

#include "tests/rules/couriers/two_commanders.hpp"

namespace vedette::test {

inline v1::Order march(const std::string& units, const std::string& path) {
  const v1::Order steps = move(units, path);
  v1::Order order;
  *order.mutable_march()->mutable_units() = steps.move().units();
  *order.mutable_march()->mutable_path() = steps.move().path();
  return order;
}

/// With one phase in a side's turn, and no couriers. Blue's "a" moves three hexes.
inline Sketch long_road(bool at_once) {
  return Sketch()
      .rules("plain")
      .size(12, 40)
      .setting("sight.hidden_within = 0\nturns = 200\nphases = ['all']")
      .setting("phase.all = ['move', 'fire', 'barrage', 'declare-attack', 'assault']")
      .setting(at_once ? "play = 'at-once'" : "")
      .blue("a", "0501", "movement = 3")
      .red("far", "1240");
}

inline std::uint32_t turn_in(const Table& table) {
  return table.knows(referee).turn().number();
}

}  // namespace vedette::test
