#include "rules/sight/tracker/troop_screens.hpp"

#include "rules/board/sightline.hpp"

namespace vedette {

Length depth_of_dead_ground(const Positions& positions, Length height, Length multiplier) {
  const Tabletop& table = positions.board().table();
  const Wide depth = Wide{std::max<Length>(height, 0)} * multiplier / whole_length;
  return static_cast<Length>(std::min<Wide>(depth, table.width + table.depth)) +
         positions.largest_base() + 2;
}

std::optional<UnitIndex> TroopScreens::before(const Footing& target, Length multiplier) {
  Search found = search(target, multiplier);
  for (; found.unjudged; found = search(target, multiplier)) consult(*found.unjudged);
  return found.screen;
}

TroopScreens::Search TroopScreens::search(const Footing& target, Length multiplier) const {
  const Positions& positions = state_.positions;
  const Footing& looking = stances_[observer_].footing();
  const auto remoteness = [&](UnitIndex unit) {
    const Point offset = positions[unit].at.point() - looking.base.centre;
    return dot(offset, offset);
  };
  Search found;
  const auto is_a_screen = [&](UnitIndex troops) {
    if (!state_.judge.screens(positions[troops].traits) ||
        !is_in_dead_ground_of(stances_[troops].footing(), multiplier, looking, target))
      return false;
    if (!state_.are_strangers(observer_, troops)) {
      // A side is not told where its patrols are.
      if (state_.groups.viewer_of(state_.groups.of(troops)) == no_viewer) return false;
    } else if (!consulted_.contains(troops)) {
      // The nearest are the likeliest to be observed.
      if (!found.unjudged || remoteness(troops) < remoteness(*found.unjudged))
        found.unjudged = troops;
      return false;
    } else if (!consulted_.at(troops).verdict.perception.observed) {
      return false;
    }
    found = {troops, {}};
    return true;
  };
  const Point way = looking.base.centre - target.base.centre;
  const Length depth =
      depth_of_dead_ground(positions, stances_.highest_screen - target.elevation, multiplier);
  const Point end = dot(way, way) <= squared(depth)
                        ? looking.base.centre
                        : target.base.centre + scaled(way, depth, distance({}, way));
  positions.centres().any_along(target.base.centre, end, positions.largest_base() / 2 + 4,
                                is_a_screen);
  return found;
}

/// A column of troops can be too long for recursion, so those that wait on nearer ones are stacked.
void TroopScreens::consult(UnitIndex troops) {
  std::vector<UnitIndex> waiting{troops};
  while (!waiting.empty()) {
    const UnitIndex target = waiting.back();
    Search found;
    const auto screen = [&](Length multiplier) {
      found = search(stances_[target].footing(), multiplier);
      return found.screen ? found.screen : found.unjudged;
    };
    const Verdict verdict =
        state_.judge.judge(stances_[observer_], stances_[target],
                           {state_.relations_between(observer_, target), screen});
    if (found.unjudged) {
      waiting.push_back(*found.unjudged);
    } else {
      consulted_[target] = {state_.between(observer_, target, verdict), found.screen};
      waiting.pop_back();
    }
  }
}

}  // namespace vedette
