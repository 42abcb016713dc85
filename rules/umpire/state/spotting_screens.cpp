// Dead ground behind troops: the only case in which a third unit affects sight between two others.

#include "rules/board/sightline.hpp"
#include "rules/umpire/state/spotting.hpp"

namespace vedette {

void Spotting::update_screens(const std::set<UnitIndex>& stale) {
  screens_.clear();
  std::vector<UnitIndex> stale_screens;
  for (UnitIndex unit = 0; unit < unit_count(); ++unit) {
    const Counter& counter = units_[unit].counter;
    if (!counter.on_board || !counter.traits.any_of(screening_troops_)) continue;
    screens_.push_back(unit);
    if (stale.contains(unit)) stale_screens.push_back(unit);
  }

  for (UnitIndex observer = 0; observer < unit_count(); ++observer) {
    std::vector<UnitIndex> all;
    for (UnitIndex target = 0; target < unit_count(); ++target) {
      const Look& look = units_[target].looks[observer];
      if (look.verdict.dead_ground > 0 || look.screen) all.push_back(target);
    }
    const auto may_have_changed = [&](UnitIndex target) {
      const Look& look = units_[target].looks[observer];
      if (stale.contains(observer) || stale.contains(target)) return true;
      if (look.screen) return stale.contains(*look.screen);
      return std::ranges::any_of(stale_screens, [&](UnitIndex troops) {
        return is_in_dead_ground_of(units_[troops].stance.on_table, look.verdict.dead_ground,
                                    units_[observer].stance.on_table,
                                    units_[target].stance.on_table);
      });
    };
    std::vector<UnitIndex> doubtful;
    std::ranges::copy_if(all, std::back_inserter(doubtful), may_have_changed);
    if (find_screens(observer, doubtful, stale) && doubtful != all)
      find_screens(observer, all, stale);
  }
}

/// Nearest first, since troops screen others only if they are not screened themselves.
bool Spotting::find_screens(UnitIndex observer, std::vector<UnitIndex> targets,
                            const std::set<UnitIndex>& stale) {
  std::ranges::sort(targets, {}, [&](UnitIndex target) {
    const Point offset = units_[target].counter.at.point() - units_[observer].counter.at.point();
    return dot(offset, offset);
  });
  bool has_consequences = false;
  for (const UnitIndex target : targets) {
    Look& look = units_[target].looks[observer];
    const auto screen = screen_before(observer, look.verdict, units_[target].stance.on_table);
    if (std::exchange(look.screen, screen).has_value() == screen.has_value()) continue;
    affected_.insert(target);
    has_consequences = has_consequences ||
                       (!stale.contains(target) && std::ranges::binary_search(screens_, target));
  }
  return has_consequences;
}

/// Enemy troops screen only while they are observed, or their dead ground would reveal them.
std::optional<UnitIndex> Spotting::screen_before(UnitIndex observer, const Verdict& seen,
                                                 const Footing& target) const {
  if (seen.dead_ground == 0) return std::nullopt;
  const TrackedUnit& looking = units_[observer];
  const Point eye = looking.counter.at.point();
  const auto remoteness = [&](Point point) { return dot(point - eye, point - eye); };
  const auto found = std::ranges::find_if(screens_, [&](UnitIndex troops) {
    const TrackedUnit& screen = units_[troops];
    const bool is_friend =
        screen.counter.side == looking.counter.side && viewer_of(troops) != no_viewer;
    return remoteness(screen.counter.at.point()) < remoteness(target.base.centre) &&
           is_in_dead_ground_of(screen.stance.on_table, seen.dead_ground, looking.stance.on_table,
                                target) &&
           (is_friend || verdict(observer, troops).perception.observed);
  });
  return found == screens_.end() ? std::nullopt : std::optional(*found);
}

}  // namespace vedette
