#include "rules/umpire/movement/control.hpp"

namespace vedette {

std::vector<UnitIndex> controllers_of(const Truth& truth, std::span<const UnitIndex> units,
                                      std::optional<Spot> from) {
  const std::optional<ZonesOfControl>& zones = truth.scenario().public_rules.zones_of_control;
  const auto ignores_them = [&](UnitIndex unit) {
    return truth.counter(unit).traits.any_of(zones->ignored_by);
  };
  if (!zones || std::ranges::all_of(units, ignores_them)) return {};
  const Board& board = truth.board();
  const Stand mover = truth.stand_of(units);
  const SideIndex side = truth.counter(units.front()).side;
  std::vector<UnitIndex> found = truth.sight().units_within(zones->range, mover);
  // A dummy has a zone too, or walking past one would show what it is.
  std::erase_if(found, [&](UnitIndex unit) {
    const Counter& holder = truth.counter(unit);
    const auto reaches = [&](const Stand& stand) {
      return zones->reaches(board, holder.stand(), holder.traits, stand);
    };
    return truth.scenario().are_friends(side, holder.side) || !reaches(mover) ||
           (board.is_table() && from && reaches(mover.moved_to(*from)));
  });
  return found;
}

}  // namespace vedette
