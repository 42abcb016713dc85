#pragma once

#include <string>
#include <vector>

#include "rules/board/board.hpp"
#include "rules/board/counter.hpp"

namespace vedette {

/// The fields are those of the message in briefing.proto.
struct ZonesOfControl {
  /// 0 in a file that leaves it out, for one step.
  Length range = 0;
  TraitSet not_from;
  TraitSet ignored_by;
  TerrainSet not_into;
  TerrainSet not_out_of;
  std::vector<std::string> not_across;

  /// Whether the zone of a unit with these traits reaches the mover.
  bool reaches(const Board& board, const Stand& holder, TraitSet traits, const Stand& mover) const;
};

}  // namespace vedette
