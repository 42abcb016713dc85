#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/board/board.hpp"

namespace vedette {

enum class ZoneSetup : std::uint8_t { secret, random, entry, home };
const Vocabulary<ZoneSetup>& zone_setup_names();

struct Zone {
  std::string id;
  std::string side;
  ZoneSetup setup = ZoneSetup::secret;
  /// In ascending order.
  std::vector<Hex> hexes;
  /// Used instead of `hexes` on a table.
  std::optional<Box> box;

  /// Whether the other sides may not start in it.
  bool is_reserved() const { return setup == ZoneSetup::secret || setup == ZoneSetup::random; }
  bool borders_on(const Zone& other) const;

  /// Whether the unit is wholly in the zone.
  bool holds(const Stand& unit) const;
  /// Whether any part of the unit is in the zone.
  bool meets(const Stand& unit) const;
  /// The unit moved to the first of `berths`, whether or not it fits.
  Stand at_first_spot(const Stand& unit) const;
  /// The candidate spots for random placement of a unit with this base, in map order. On a table
  /// they are a grid of at most 100 by 100, and there are none if the base does not fit.
  std::vector<Spot> berths(const Board& board, Length base) const;
};

}  // namespace vedette
