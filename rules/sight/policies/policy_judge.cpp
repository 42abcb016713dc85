#include "rules/sight/policies/policy_judge.hpp"

#include <utility>

#include "rules/board/sightline.hpp"
#include "rules/sight/explain/operational_explanation.hpp"

namespace vedette {
namespace {

const Stack& stack_in(const Stance& stance) {
  return std::get<Stack>(stance.by_policy);
}

/// The stance that this kind of judge reads.
template <class Judge>
const auto& stance_for(const Judge& /*judge*/, const Stance& stance) {
  return std::get<typename Judge::Stance>(stance.by_policy);
}

int range_between(const OperationalJudge& judge, const Stack& observer, const Stack& target) {
  if (distance(observer.at, target.at) > judge.rules->reach()) return 0;
  return judge.range_along(post_in(*judge.rules, observer.terrain), observer.at,
                           line_to(target.at - observer.at));
}

Perception look_between(const OperationalJudge& judge, const Stance& observer,
                        const Stance& target) {
  Counter unit;
  unit.traits = target.aspect.traits;
  unit.markers = target.aspect.markers;
  const int range = range_between(judge, stack_in(observer), stack_in(target));
  const Look look = judge.look(stack_in(observer), range, stack_in(target), unit);
  return {look.observed, look.examined};
}

Perception look_between(const Board& board, const LineRules& rules, const Stance& observer,
                        const Stance& target) {
  const bool is_clear = board.is_table()
                            ? has_line(board.table(), rules.blocking, rules.depths,
                                       observer.footing(), target.footing())
                            : has_line(board, rules.blocking, observer.aspect.stand.at.hex(),
                                       target.aspect.stand.at.hex());
  return {is_clear, is_clear};
}

}  // namespace

PolicyJudge::PolicyJudge(const SightRules& rules, const Board& board) : board_(&board) {
  std::visit(Overloaded{[&](const LineRules& lines) { judge_ = &lines; },
                        [&](const OperationalRules& operational) {
                          judge_ = OperationalJudge{&operational, &board.hexes(), {}};
                        },
                        [&](const TacticalRules& tactical) {
                          judge_ = TacticalJudge(tactical, board.hexes(), {});
                        },
                        [&](const GradedRules& graded) { judge_ = GradedJudge(graded, board); }},
             rules);
}

bool PolicyJudge::set_conditions(const Conditions& conditions) {
  if (auto* judge = std::get_if<OperationalJudge>(&judge_)) {
    const Visibility visibility = visibility_in(*judge->rules, conditions);
    return std::exchange(judge->visibility, visibility) != visibility;
  }
  auto* tactical = std::get_if<TacticalJudge>(&judge_);
  return tactical != nullptr && tactical->set_conditions(conditions);
}

const LineRules* PolicyJudge::lines() const {
  const auto* rules = std::get_if<const LineRules*>(&judge_);
  return rules == nullptr ? nullptr : *rules;
}

Length PolicyJudge::reach() const {
  if (const auto* judge = operational()) return judge->rules->reach() * whole_length;
  const auto* tactical = std::get_if<TacticalJudge>(&judge_);
  return tactical != nullptr ? tactical->reach() * whole_length : unlimited_range;
}

MarkerSet PolicyJudge::markers() const {
  if (std::holds_alternative<TacticalJudge>(judge_)) return {Marker::spotted};
  if (operational() == nullptr) return {};
  return stack_markers | MarkerSet{Marker::moving, Marker::retreating, Marker::road, Marker::fired};
}

Stance PolicyJudge::stance_of(const Counter& unit) const {
  Stance stance;
  stance.facing = unit.figure.facing;
  stance.has_eyes = !unit.dummy;
  if (const auto* graded = std::get_if<GradedJudge>(&judge_)) {
    stance.by_policy = graded->stance_of(unit);
  } else if (const auto* tactical = std::get_if<TacticalJudge>(&judge_)) {
    stance.by_policy = tactical->stance_of(unit);
  } else if (const auto* judge = operational()) {
    Stack alone{unit.at.hex(), judge->map->terrain_at(unit.at.hex()), {}};
    alone.add(*judge->rules, unit);
    stance.by_policy = alone;
  } else if (board_->is_table()) {
    stance.by_policy = GradedJudge::Stance{footing_of(board_->table(), unit.stand())};
  }
  stance.aspect = board_->is_table() ? rule_subject_of(*board_, unit, stance.footing().elevation)
                                     : rule_subject_of(*board_, unit);
  return stance;
}

Perception PolicyJudge::perceive(const Stance& observer, const Stance& target) const {
  return std::visit(
      Overloaded{
          [&](const LineRules* rules) { return look_between(*board_, *rules, observer, target); },
          [&](const OperationalJudge& judge) { return look_between(judge, observer, target); },
          [&](const auto& judge) {
            return judge.perceive(stance_for(judge, observer), stance_for(judge, target));
          }},
      judge_);
}

Perception PolicyJudge::at_best(const Stance& observer, const Stance& target) const {
  if (const auto* judge = std::get_if<GradedJudge>(&judge_))
    return judge->at_best(stance_for(*judge, observer), stance_for(*judge, target));
  if (const auto* judge = std::get_if<TacticalJudge>(&judge_))
    return judge->at_best(stance_for(*judge, observer), stance_for(*judge, target));
  return {true, true};
}

bool PolicyJudge::has_line_into_cover(const Stance& observer, const Stance& target) const {
  if (const auto* judge = operational()) {
    return distance(stack_in(observer).at, stack_in(target).at) <=
           range_between(*judge, stack_in(observer), stack_in(target));
  }
  const auto* judge = std::get_if<TacticalJudge>(&judge_);
  if (judge == nullptr) return false;
  TacticalJudge::Stance firing = stance_for(*judge, target);
  firing.spotted = true;
  return judge->perceive(stance_for(*judge, observer), firing).observed;
}

bool PolicyJudge::is_examined_from_the_air(const Encounter& encounter) const {
  return encounter.has_aircraft &&
         examines(operational()->look_from_air(stack_in(encounter.there), encounter.target));
}

Explanation PolicyJudge::explain(const Encounter& encounter, const Conditions& conditions,
                                 const Vocabulary<Terrain>& terrain, bool is_provisional) const {
  return std::visit(
      Overloaded{[](const LineRules* /*rules*/) { return Explanation(); },
                 [&](const OperationalJudge& judge) {
                   return explain_sighting({judge, terrain, conditions, stack_in(encounter.here),
                                            stack_in(encounter.there), encounter.target,
                                            encounter.has_aircraft, encounter.shared.examined,
                                            is_provisional});
                 },
                 [&](const auto& judge) {
                   return judge.explain(encounter.observer, encounter.target, terrain);
                 }},
      judge_);
}

}  // namespace vedette
