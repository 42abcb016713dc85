#include "rules/umpire/state/observations.hpp"

#include "rules/text/quoting.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

Perception Observations::perception(Viewer viewer, UnitIndex unit) const {
  if (!truth_.counter(unit).on_board || is_forced_hidden(viewer, unit)) return {};
  if (truth_.ruling_on(viewer, unit) == Ruling::reveal) return {true, true};
  return truth_.sight().perception(viewer, unit);
}

const Appearance& Observations::appearance(Viewer viewer, UnitIndex unit) const {
  static const Appearance plain;
  return is_overruled(viewer, unit) ? plain : truth_.sight().appearance(viewer, unit);
}

bool Observations::is_observed_for(UnitIndex unit, UnitIndex target) const {
  const SideIndex side = truth_.counter(unit).side;
  if (!truth_.counter(target).on_board || is_forced_hidden(side, target)) return false;
  const Viewer viewer = truth_.is_patrol(unit) ? side : truth_.viewer_of(unit);
  return truth_.ruling_on(viewer, target) == Ruling::reveal || shared_look(unit, target).observed;
}

Spot Observations::apparent_spot(Viewer viewer, UnitIndex unit) const {
  const Point displacement =
      truth_.sight().displaced_units().empty() ? Point() : appearance(viewer, unit).displacement;
  if (displacement == Point()) return truth_.counter(unit).at;
  const auto [x, y] = truth_.counter(unit).at.point() + displacement;
  return Point{std::clamp<Length>(x, 0, truth_.board().table().width),
               std::clamp<Length>(y, 0, truth_.board().table().depth)};
}

std::vector<UnitIndex> Observations::units_apparently_at(Viewer viewer, Spot spot) const {
  std::vector<UnitIndex> units = truth_.sight().units_at(spot);
  const std::span<const UnitIndex> displaced = truth_.sight().displaced_units();
  if (displaced.empty()) return units;
  std::vector<UnitIndex> all;
  std::ranges::set_union(units, displaced, std::back_inserter(all));
  std::erase_if(all, [&](UnitIndex unit) { return apparent_spot(viewer, unit) != spot; });
  return all;
}

Perception Observations::look(UnitIndex observer, UnitIndex target) const {
  return truth_.sight().verdict(observer, target).perception;
}

Perception Observations::shared_look(UnitIndex observer, UnitIndex target) const {
  return truth_.sight().shared_look(observer, target);
}

Perception Observations::look_of_side(SideIndex side, UnitIndex target) const {
  Perception best;
  for (const SeatIndex seat : truth_.scenario().sides[side].seats)
    best = best_of(best, truth_.sight().perception(seat, target));
  return best;
}

std::vector<UnitIndex> Observations::observers(SideIndex side, UnitIndex target) const {
  std::vector<UnitIndex> found = truth_.sight().opponents_near(target);
  std::erase_if(found, [&](UnitIndex unit) {
    return truth_.counter(unit).side != side || truth_.is_patrol(unit) ||
           !look(unit, target).observed;
  });
  return found;
}

Grade Observations::grade(UnitIndex observer, UnitIndex target) const {
  const auto* rules = std::get_if<GradedRules>(&truth_.scenario().sight);
  if (rules == nullptr) return Grade::none;
  const GradedJudge judge(*rules, truth_.board());
  return judge.grade_of(judge.stance_of(truth_.counter(observer)),
                        judge.stance_of(truth_.counter(target)));
}

Explanation Observations::explain(UnitIndex observer, UnitIndex target) const {
  Explanation told = truth_.sight().explain(
      observer, target, [&](UnitIndex troops) { return quote(truth_.card(troops).id); },
      truth_.scenario().public_rules.movement_costs.terrain);
  if (const auto fog = truth_.scenario().book().last<effect::CountsAsNight>(truth_.situation())) {
    told.steps.insert(told.steps.begin(), {fog.rule->id, "The night ranges hold.", {}, {}});
  }
  return told;
}

bool Observations::is_forced_hidden(Viewer viewer, UnitIndex unit) const {
  const Ruling ruling = truth_.ruling_on(viewer, unit);
  return ruling == Ruling::hide || (truth_.moment().turn == 0 && ruling != Ruling::reveal);
}

bool Observations::is_overruled(Viewer viewer, UnitIndex unit) const {
  return truth_.moment().turn == 0 || truth_.ruling_on(viewer, unit) != Ruling::none;
}

}  // namespace vedette
