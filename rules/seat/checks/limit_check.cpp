// Checks of the limits that a rule set's rules put on orders.

#include "rules/seat/checks/partial_checks.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// How far a leg on a table may deviate from its course, since nobody can plot one exactly.
constexpr Facing course_tolerance = one_degree / 2;

/// A unit's `Situation`, together with the conditions that it holds a reference to.
struct UnitSituation {
  UnitSituation(const SeatContext& context, const KnownUnit& unit, std::optional<Stand> aim = {})
      : conditions(conditions_in(context.knowledge.turn().conditions())),
        situation{context.board(), conditions,
                  rule_subject_of(context.board(), context.counter_of(unit))} {
    if (aim)
      situation.target = RuleSubject{*aim, {}, {}, context.board().terrain_at(aim->at), 0, {}};
  }

  Conditions conditions;
  Situation situation;
};

bool runs_straight(const SeatContext& context, const KnownUnit& unit, const v1::Move& move) {
  const Board& board = context.board();
  const Facing course = facing_of(unit.facing());
  if (move.path().empty() || (move.has_facing() && facing_of(move.facing()) != course))
    return false;
  Spot here = context.spot_of(unit.at());
  return std::ranges::all_of(move.path(), [&](const v1::Place& step) {
    const Spot from = std::exchange(here, context.spot_of(step));
    if (!board.is_table()) return here == board.ahead(from, course, board.step());
    return here != from && turn_between(board.bearing(from, here), course) < course_tolerance;
  });
}

}  // namespace

CheckResult check_allowed(const SeatContext& context, const KnownUnit& unit, Activity activity) {
  CheckResult found;
  if (!context.public_rules.book.has<effect::Forbids>()) return found;
  context.public_rules.book.each<effect::Forbids>(
      UnitSituation(context, unit).situation,
      [&](const Rule& rule, const effect::Forbids& forbids) {
        // A declared attack always leads to an assault, so forbidding assault forbids declaring.
        const bool leads_to_it =
            activity == Activity::declare_attack && forbids.activity == Activity::assault;
        if (forbids.activity != activity && !leads_to_it) return;
        found = fault(v1::REJECTION_CODE_LIMITED, "the rule {} does not allow {} to {}",
                      quote(rule.id), quote(unit.id()), activity_names().name(forbids.activity));
      });
  return found;
}

CheckResult check_course(const SeatContext& context, const KnownUnit& unit, const v1::Move& move) {
  const Rulebook& book = context.public_rules.book;
  if (!book.has<effect::HoldsCourse>() || context.public_rules.free_play) return {};
  const auto held = book.last<effect::HoldsCourse>(UnitSituation(context, unit).situation);
  if (!held || runs_straight(context, unit, move)) return {};
  return fault(v1::REJECTION_CODE_LIMITED, "by the rule {}, {} must go straight on, at {} degrees",
               quote(held.rule->id), quote(unit.id()), unit.facing());
}

CheckResult check_distance(const SeatContext& context, const KnownUnit& firer, const Stand& aim,
                           Activity activity) {
  const Board& board = context.board();
  const Rulebook& book = context.public_rules.book;
  const Length apart = board.gap(stand_of(board, firer), aim);
  const bool direct = activity == Activity::fire;

  if (book.has<effect::Reach, effect::MeasuresAfter>()) {
    const UnitSituation firing(context, firer, aim);
    if (direct && book.last<effect::MeasuresAfter>(firing.situation)) return {};
    const auto reach = book.last<effect::Reach>(firing.situation);
    if (reach && apart > reach->range) {
      return fault(v1::REJECTION_CODE_LIMITED, "{} is {} from {}, and by the rule {} it reaches {}",
                   board.label(aim.at), board.text_of(apart), quote(firer.id()),
                   quote(reach.rule->id), board.text_of(reach->range));
    }
  }
  const Length range = length_of(direct ? firer.fire_range() : firer.barrage_range());
  if (apart <= range) return {};
  return fault(v1::REJECTION_CODE_OUT_OF_RANGE, "{} is {} from {}, whose range is {}",
               board.label(aim.at), board.text_of(apart), quote(firer.id()), units_in(range));
}

}  // namespace vedette
