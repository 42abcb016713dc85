#include "rules/sight/policies/rule_judge.hpp"

#include "rules/sight/policies/longest_range.hpp"
#include "rules/sight/policies/sight_evaluation.hpp"

namespace vedette {
namespace {

/// The outline's centre, and a point just inside each corner.
std::vector<Point> samples_of(const Outline& outline) {
  const Point middle = middle_of(outline);
  std::vector<Point> points{middle};
  points.reserve(outline.size() + 1);
  for (const Point corner : outline) points.push_back(corner + scaled(middle - corner, 1, 50));
  return points;
}

}  // namespace

RuleJudge::RuleJudge(const Rulebook& book, const SightRules& policy, const Board& board,
                     const Conditions& conditions)
    : book_(&book), board_(&board), policy_(policy, board), markers_(policy_.markers()) {
  for (const Rule& rule : book.rules) {
    for (const UnitClauses* clauses :
         {&rule.when.unit, &rule.when.target, &rule.unless.unit, &rule.unless.target}) {
      traits_ = traits_ | clauses->traits;
      markers_ = markers_ | clauses->markers;
    }
  }
  policy_.set_conditions(book.for_sight(board, conditions));
  take_conditions(book.for_sight(board, conditions));
}

bool RuleJudge::set_conditions(const Conditions& conditions) {
  Conditions for_sight = book_->for_sight(*board_, conditions);
  if (for_sight == conditions_) return false;
  const bool changes_the_policy = policy_.set_conditions(for_sight);
  take_conditions(std::move(for_sight));
  return changes_the_policy || book_->shapes_sight;
}

void RuleJudge::take_conditions(Conditions conditions) {
  conditions_ = std::move(conditions);
  in_force_ = book_->rules.in_force_under(conditions_);
  reach_ = longest_range(*book_, *board_, conditions_, policy_.reach());
  troop_multipliers_.clear();
  if (policy_.lines() == nullptr || policy_.lines()->screening_troops.empty()) return;
  for (const std::uint32_t position : in_force_.of<effect::DeadGround>())
    troop_multipliers_.push_back(book_->rules[position].effect_as<effect::DeadGround>().multiplier);
  std::ranges::sort(troop_multipliers_);
}

Stance RuleJudge::stance_of(const Counter& unit, SideTraitSet side) const {
  Stance stance = policy_.stance_of(unit);
  stance.aspect.side = side;
  // What nothing asks about is left out, so that a change to it calls for no new verdict.
  stance.aspect.markers = stance.aspect.markers & markers_;
  if (!book_->has<effect::Arc>()) stance.facing = 0;
  if (clouds_.all().empty()) return stance;
  for (const Cloud* cloud : clouds_.over(board_->table(), unit.stand().disc())) {
    stance.surroundings.add(cloud->kind == CloudKind::light ? Relation::lit : Relation::in_smoke);
    stance.is_in_a_screen = stance.is_in_a_screen || cloud->dense;
  }
  return stance;
}

Situation RuleJudge::situation_of(const Stance& observer, const Stance& target,
                                  Relations given) const {
  Situation situation(*board_, conditions_, observer.aspect);
  situation.target = target.aspect;
  situation.relations = given | target.surroundings;
  return situation;
}

Verdict RuleJudge::judge(const Stance& observer, const Stance& target,
                         const Circumstances& circumstances) const {
  if (!observer.has_eyes) return {};
  return SightEvaluation(*this, observer, target, circumstances).verdict();
}

Verdict RuleJudge::at_best(const Stance& observer, const Stance& target, Relations given) const {
  if (!observer.has_eyes) return {};
  if (!book_->shapes_sight) {
    // Most of a step goes on this question, so rules that are not there are not looked for.
    const Perception best = policy_.at_best(observer, target);
    return {.perception = best, .chance = {}, .in_view = best.is_disclosed()};
  }
  const Circumstances circumstances{given, {}};
  return SightEvaluation(*this, observer, target, circumstances).at_best();
}

bool RuleJudge::has_line_into_cover(const Stance& observer, const Stance& target) const {
  if (!policy_.has_line_into_cover(observer, target)) return false;
  const Circumstances none;
  return SightEvaluation(*this, observer, target, none).lets_it_be_seen();
}

bool RuleJudge::lets_it_be_observed(const Stance& observer, const Stance& target,
                                    Relations given) const {
  const Circumstances circumstances{given, {}};
  return SightEvaluation(*this, observer, target, circumstances).lets_it_be_observed();
}

bool RuleJudge::hides_from_the_air(const Counter& unit) const {
  if (!book_->has<effect::Hides>()) return false;
  Situation situation(*board_, conditions_);
  situation.target = rule_subject_of(*board_, unit);
  return static_cast<bool>(book_->last<effect::Hides>(situation));
}

bool RuleJudge::sees(const Stance& observer, const Cloud& cloud, Length height) const {
  if (!observer.has_eyes) return false;
  const Tabletop& table = board_->table();
  const Disc base = observer.footing().base;
  if (is_in(table, cloud, base)) return true;
  const bool is_out_of_reach =
      cloud.kind == CloudKind::smoke &&
      !box_around(cloud.outline).grown(reach_ + base.radius).contains(base.centre);
  if (observer.is_in_a_screen || is_out_of_reach) return false;
  return std::ranges::any_of(samples_of(cloud.outline), [&](Point point) {
    Counter wisp;
    wisp.at = point;
    wisp.figure.height = height;
    Stance target = stance_of(wisp);
    // A screen hides what is in it, but not itself.
    target.is_in_a_screen = false;
    if (cloud.kind == CloudKind::light) {
      return policy_.perceive(observer, target).is_disclosed() &&
             !clouds_.lies_between(table, base, target.footing().base);
    }
    const Verdict verdict = judge(observer, target);
    return verdict.in_view || verdict.perception.is_disclosed();
  });
}

}  // namespace vedette
