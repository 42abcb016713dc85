#include "rules/scenario/public/zones_of_control.hpp"

namespace vedette {

bool ZonesOfControl::reaches(const Board& board, const Stand& holder, TraitSet traits,
                             const Stand& mover) const {
  if (traits.any_of(not_from) || !board.are_within(range, holder, mover) ||
      board.terrain_at(mover.at).any_of(not_into) || board.terrain_at(holder.at).any_of(not_out_of))
    return false;
  if (board.is_table() || !board.are_adjacent(holder, mover)) return true;
  return std::ranges::none_of(
      board.hexes().hexsides_between(holder.at.hex(), mover.at.hex()),
      [&](const Hexside& side) { return std::ranges::count(not_across, side.feature) > 0; });
}

}  // namespace vedette
