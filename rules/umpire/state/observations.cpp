#include "rules/umpire/state/observations.hpp"

#include "rules/umpire/state/truth.hpp"

namespace vedette {

Perception Observations::perception(Viewer viewer, UnitIndex unit) const {
  if (!truth_.counter(unit).on_board || is_forced_hidden(viewer, unit)) return {};
  if (truth_.ruling_on(viewer, unit) == Ruling::reveal) return {true, true};
  return truth_.spotting() != nullptr ? truth_.spotting()->appearance(viewer, unit).perception
                                      : truth_.sight().perception(viewer, unit);
}

const Appearance& Observations::appearance(Viewer viewer, UnitIndex unit) const {
  static const Appearance plain;
  return truth_.spotting() != nullptr && !is_overruled(viewer, unit)
             ? truth_.spotting()->appearance(viewer, unit)
             : plain;
}

bool Observations::is_observed_for(UnitIndex unit, UnitIndex target) const {
  const SideIndex side = truth_.counter(unit).side;
  if (!truth_.counter(target).on_board || is_forced_hidden(side, target)) return false;
  return truth_.ruling_on(side, target) == Ruling::reveal || shared_look(unit, target).observed;
}

Spot Observations::apparent_spot(Viewer viewer, UnitIndex unit) const {
  const Point displacement =
      truth_.spotting() != nullptr ? appearance(viewer, unit).displacement : Point();
  if (displacement == Point()) return truth_.counter(unit).at;
  const auto [x, y] = truth_.counter(unit).at.point() + displacement;
  return Point{std::clamp<Length>(x, 0, truth_.board().table().width),
               std::clamp<Length>(y, 0, truth_.board().table().depth)};
}

std::vector<UnitIndex> Observations::units_apparently_at(Viewer viewer, Spot spot) const {
  if (truth_.spotting() == nullptr || !truth_.spotting()->misjudges())
    return truth_.sight().units_at(spot);
  std::vector<UnitIndex> units;
  for (UnitIndex unit = 0; unit < truth_.unit_count(); ++unit) {
    if (truth_.counter(unit).on_board && apparent_spot(viewer, unit) == spot) units.push_back(unit);
  }
  return units;
}

bool Observations::could_find(Viewer viewer, const Stand& stand, std::optional<TraitSet> traits,
                              std::span<const Spot> posts) const {
  return truth_.spotting() != nullptr ? truth_.spotting()->could_find(viewer, stand, traits, posts)
                                      : truth_.sight().could_find(viewer, stand, posts);
}

Perception Observations::look(UnitIndex observer, UnitIndex target) const {
  return truth_.spotting() != nullptr ? truth_.spotting()->verdict(observer, target).perception
                                      : truth_.sight().look(observer, target);
}

Perception Observations::shared_look(UnitIndex observer, UnitIndex target) const {
  return truth_.spotting() != nullptr
             ? truth_.spotting()->shared_look(observer, target)
             : truth_.sight().perception(truth_.counter(observer).side, target);
}

Perception Observations::look_of_side(SideIndex side, UnitIndex target) const {
  return truth_.spotting() != nullptr ? truth_.spotting()->look_of_side(side, target)
                                      : truth_.sight().perception(side, target);
}

std::vector<UnitIndex> Observations::observers(SideIndex side, UnitIndex target) const {
  if (truth_.spotting() == nullptr) return truth_.sight().observers(side, target);
  std::vector<UnitIndex> found;
  for (UnitIndex unit = 0; unit < truth_.unit_count(); ++unit) {
    if (truth_.counter(unit).side == side && !truth_.is_patrol(unit) && look(unit, target).observed)
      found.push_back(unit);
  }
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
  const Conditions conditions =
      truth_.scenario().book().for_sight(truth_.board(), truth_.conditions());
  Explanation told = truth_.spotting() != nullptr
                         ? truth_.spotting()->explain(observer, target)
                         : truth_.sight().explain(
                               observer, target,
                               truth_.scenario().public_rules.movement_costs.terrain, conditions);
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
