// What the truth answers about who sees whom, whether by a policy alone or by rows.

#include "rules/umpire/state/truth.hpp"

namespace vedette {

Perception Truth::perception(Viewer viewer, UnitIndex unit) const {
  if (!counter(unit).on_board || is_veiled(viewer, unit)) return {};
  if (ruling_on(viewer, unit) == Ruling::reveal) return {true, true};
  return spotting_ ? spotting_->appearance(viewer, unit).perception
                   : sight_.perception(viewer, unit);
}

const Appearance& Truth::appearance(Viewer viewer, UnitIndex unit) const {
  static const Appearance plain;
  return spotting_ && !is_overruled(viewer, unit) ? spotting_->appearance(viewer, unit) : plain;
}

bool Truth::is_observed_for(UnitIndex unit, UnitIndex target) const {
  const SideIndex side = counter(unit).side;
  if (!counter(target).on_board || is_veiled(side, target)) return false;
  return ruling_on(side, target) == Ruling::reveal || shared_look(unit, target).observed;
}

Spot Truth::seeming_place(Viewer viewer, UnitIndex unit) const {
  const Point displacement = spotting_ ? appearance(viewer, unit).displacement : Point();
  if (displacement == Point()) return counter(unit).at;
  const auto [x, y] = counter(unit).at.point() + displacement;
  return Point{std::clamp<Length>(x, 0, board().table().width),
               std::clamp<Length>(y, 0, board().table().depth)};
}

std::vector<UnitIndex> Truth::units_seeming_at(Viewer viewer, Spot spot) const {
  if (!spotting_ || !spotting_->misjudges()) return sight_.units_at(spot);
  std::vector<UnitIndex> units;
  for (UnitIndex unit = 0; unit < unit_count(); ++unit) {
    if (counter(unit).on_board && seeming_place(viewer, unit) == spot) units.push_back(unit);
  }
  return units;
}

bool Truth::could_find(Viewer viewer, const Stand& stand, std::optional<TraitSet> traits,
                       std::span<const Spot> posts) const {
  return spotting_ ? spotting_->could_find(viewer, stand, traits, posts)
                   : sight_.could_find(viewer, stand, posts);
}

Perception Truth::look(UnitIndex observer, UnitIndex target) const {
  return spotting_ ? spotting_->verdict(observer, target).perception
                   : sight_.look(observer, target);
}

Perception Truth::shared_look(UnitIndex observer, UnitIndex target) const {
  return spotting_ ? spotting_->shared_look(observer, target)
                   : sight_.perception(counter(observer).side, target);
}

Perception Truth::look_of_side(SideIndex side, UnitIndex target) const {
  return spotting_ ? spotting_->look_of_side(side, target) : sight_.perception(side, target);
}

std::vector<UnitIndex> Truth::observers(SideIndex side, UnitIndex target) const {
  if (!spotting_) return sight_.observers(side, target);
  std::vector<UnitIndex> found;
  for (UnitIndex unit = 0; unit < unit_count(); ++unit) {
    if (counter(unit).side == side && !is_patrol(unit) && look(unit, target).observed)
      found.push_back(unit);
  }
  return found;
}

Grade Truth::grade(UnitIndex observer, UnitIndex target) const {
  const auto* rules = std::get_if<GradedRules>(&scenario_->sight);
  if (rules == nullptr) return Grade::none;
  const GradedJudge judge(*rules, board());
  return judge.grade_of(judge.stance_of(counter(observer)), judge.stance_of(counter(target)));
}

Explanation Truth::explain(UnitIndex observer, UnitIndex target) const {
  const Conditions conditions = scenario_->book().for_sight(board(), conditions_);
  Explanation told =
      spotting_ ? spotting_->explain(observer, target)
                : sight_.explain(observer, target, scenario_->public_rules.movement_costs.terrain,
                                 conditions);
  if (const auto fog = scenario_->book().last<effect::CountsAsNight>(situation())) {
    told.steps.insert(told.steps.begin(), {fog.rule->id, "The night ranges hold.", {}, {}});
  }
  return told;
}

bool Truth::is_veiled(Viewer viewer, UnitIndex unit) const {
  const Ruling ruling = ruling_on(viewer, unit);
  return ruling == Ruling::hide || (moment_.turn == 0 && ruling != Ruling::reveal);
}

}  // namespace vedette
