#pragma once

#include "rules/seat/wire/place.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {

/// Blue's second seat, which has the formation "wing".
inline constexpr SeatIndex ney = 3;

inline Sketch& with_couriers(Sketch& sketch, const std::string& couriers,
                             const std::string& commander = "") {
  return sketch.setting("play = 'at-once'\nphases = ['all']\nturns = 200")
      .setting("phase.all = ['move', 'fire', 'barrage', 'declare-attack', 'assault']")
      .tables("[couriers]\n" + couriers)
      .tables("[[commander]]\nid = 'ney'\nside = 'blue'\nformations = ['wing']\n" + commander);
}

/// A long map with sight of three hexes, and one phase in a turn. Blue's headquarters is at 0501.
inline Sketch two_commanders(const std::string& neys_place,
                             const std::string& couriers = "speed = 6",
                             const std::string& commander = "") {
  Sketch sketch;
  sketch.rules("plain").size(12, 40).setting("sight.hidden_within = 0");
  return with_couriers(sketch, couriers, commander)
      .blue("chief", "0501", "traits = ['hq']")
      .blue("wing-hq", neys_place, "formation = 'wing'; traits = ['hq']")
      .red("far", "1240");
}

inline v1::Order letter(const std::string& to, const std::string& more = "text: 'Come'") {
  return order_of("letter { to: '" + to + "' " + more + " }");
}

inline Lines ids_in(const Knowledge& knowledge) {
  Lines ids;
  for (const KnownUnit& unit : knowledge.units()) ids.push_back(unit.id());
  return ids;
}

/// Those that the seat has read, as "FROM SENT-CAME TEXT".
inline Lines read_by(const Table& table, SeatIndex seat) {
  Lines lines;
  for (const v1::Letter& each : table.knows(seat).post().letters()) {
    if (each.read_by().empty()) continue;
    lines.push_back(each.from() + " " + std::to_string(each.sent()) + "-" +
                    std::to_string(each.came()) + " " + each.text());
  }
  return lines;
}

}  // namespace vedette::test
