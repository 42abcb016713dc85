#include "rules/seat/forecast/target.hpp"

#include "rules/seat/queries/supposition.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {

KnownTarget::KnownTarget(const SeatContext& context, const ForecastRules& rules,
                         const PlannedAttack& attack)
    : contact(attack.kind == Activity::barrage ? contact_under(context, attack.target)
                                               : context.knowledge.contact_at(attack.target)),
      units(contact != nullptr ? units_shown_by(context, *contact)
                               : std::vector{imagined_at(context, context.spot_of(attack.target))}),
      top{units.front(), {}} {
  const Rulebook& book = context.public_rules.book;
  if (contact != nullptr) strength = contact->look().strength;
  if (!book.has<effect::Cohesion, effect::FireShare, effect::FireModifier, effect::Routs>()) return;
  // That an enemy can be seen at all may show that it has fired, say.
  if (contact != nullptr) top = likeliest_supposition(context, rules.sight, *contact).quarry;
  RuleJudge judge(book, rules.sight.rules, context.board(),
                  conditions_in(context.knowledge.turn().conditions()));
  judge.set_clouds(context.clouds());
  top.given = top.given | judge.stance_of(top.counter).surroundings;
}

bool KnownTarget::is_read() const {
  return contact != nullptr && contact->has_contents() && !contact->message().contents().has_top();
}

bool KnownTarget::leaves_in_doubt(const Rule& rule, Situation situation) const {
  if (!situation.target) return false;
  constexpr Relations untold{Relation::spotted,    Relation::known,   Relation::examined,
                             Relation::misjudged,  Relation::at_home, Relation::trespassing,
                             Relation::neighbours, Relation::tracked, Relation::in_company};
  // Any counter of a stack may be its top one.
  const bool knows_its_traits = is_read() && std::ranges::all_of(units, [&](const Counter& each) {
                                  return each.traits == units.front().traits;
                                });
  const RuleSubject shown = *situation.target;
  const Relations plain = situation.relations - untold;
  const auto applies_with = [&](const Clauses& favoured) {
    situation.target->markers =
        (shown.markers & stack_markers) | (favoured.target.markers - stack_markers);
    if (!knows_its_traits) situation.target->traits = favoured.target.traits;
    situation.relations = plain | (favoured.relations & untold);
    return rule.applies_to(situation);
  };
  return applies_with(rule.when) != applies_with(rule.unless);
}

}  // namespace vedette
