#include "rules/seat/wire/rulebook_wire.hpp"

#include "rules/scenario/public/glossary.hpp"
#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/sight/policies/policy.hpp"

namespace vedette {
namespace {

struct LimitVocabulary {
  const PublicRules& public_rules;
  Vocabulary<Trait> traits{public_rules.traits};
  const Vocabulary<Marker>& markers = public_rules.book.markers;
  const Vocabulary<Terrain>& terrain = public_rules.movement_costs.terrain;

  v1::Clauses written(const Clauses& clauses) const {
    v1::Clauses message;
    for (const ConditionKind& each : clauses.conditions)
      *message.add_conditions() = message_of(each);
    assign(*message.mutable_unit(), traits.names_in(clauses.unit.traits));
    assign(*message.mutable_unit_marked(), markers.names_in(clauses.unit.markers));
    assign(*message.mutable_unit_in(), terrain.names_in(clauses.unit.terrain));
    assign(*message.mutable_target_in(), terrain.names_in(clauses.target.terrain));
    assign(*message.mutable_enfilades(), terrain.names_in(clauses.enfilades));
    if (!clauses.enfilades.empty()) message.set_enfilade_angle(units_in(clauses.enfilade_angle));
    return message;
  }

  Clauses read(const v1::Clauses& message) const {
    Clauses clauses;
    for (const v1::ConditionKind& each : message.conditions())
      clauses.conditions.push_back(kind_in(each));
    clauses.unit = {traits.set_of(message.unit()), markers.set_of(message.unit_marked()),
                    terrain.set_of(message.unit_in())};
    clauses.target.terrain = terrain.set_of(message.target_in());
    clauses.enfilades = terrain.set_of(message.enfilades());
    clauses.enfilade_angle = length_of(message.enfilade_angle());
    return clauses;
  }

  v1::Action written(const Action& action) const {
    v1::Action message;
    message.set_name(action.name);
    message.set_does(action_kind_names().name(action.does));
    assign(*message.mutable_traits(), traits.names_in(action.by));
    message.set_during(activity_names().name(action.during));
    message.set_spends(cost_names().name(action.spends));
    message.set_aimed(action.aimed);
    message.set_range(units_in(action.range));
    assign(*message.mutable_terrain(), terrain.names_in(action.terrain));
    message.set_used(markers.name(action.used));
    message.set_text(meaning_of(public_rules, action));
    message.set_least_strength(action.puffs.per_strength);
    if (action.does == ActionKind::mark) message.set_marks(markers.name(action.marks));
    return message;
  }

  std::optional<Action> read(const v1::Action& message) const {
    const auto does = action_kind_names().find(message.does());
    const auto during = activity_names().find(message.during());
    const auto spends = cost_names().find(message.spends());
    const auto used = markers.find(message.used());
    if (!does || !during || !spends || !used) return std::nullopt;
    return Action{message.name(),
                  *does,
                  traits.set_of(message.traits()),
                  *during,
                  *spends,
                  message.aimed(),
                  length_of(message.range()),
                  terrain.set_of(message.terrain()),
                  *used,
                  markers.find(message.marks()).value_or(Marker{}),
                  {.per_strength = message.least_strength()},
                  message.text()};
  }
};

/// The result has no kind if the effect does not limit orders.
v1::Limit limit_for(const effect::Any& any) {
  v1::Limit limit;
  std::visit(
      Overloaded{
          [&](const effect::Reach& it) { limit.set_reach(units_in(it.range)); },
          [&](const effect::Forbids& it) { limit.set_forbids(activity_names().name(it.activity)); },
          [&](const effect::HoldsCourse& /*it*/) { limit.set_holds_course(true); },
          [&](const effect::MeasuresAfter& /*it*/) { limit.set_measures_after(true); },
          [](const auto& /*other*/) {}},
      any);
  return limit;
}

std::optional<effect::Any> effect_in(const v1::Limit& limit) {
  if (limit.has_reach()) return effect::Reach{length_of(limit.reach())};
  if (limit.holds_course()) return effect::HoldsCourse();
  if (limit.measures_after()) return effect::MeasuresAfter();
  if (const auto activity = activity_names().find(limit.forbids()))
    return effect::Forbids{*activity};
  return std::nullopt;
}

}  // namespace

v1::ConditionKind message_of(const ConditionKind& kind) {
  v1::ConditionKind message;
  message.set_name(kind.name);
  assign(*message.mutable_values(), kind.values);
  message.set_is_length(kind.is_length);
  return message;
}

v1::Outcome message_of(CombatResult result) {
  v1::Outcome outcome;
  outcome.set_attacker_loss(result.attacker_loss);
  outcome.set_defender_loss(result.defender_loss);
  outcome.set_retreat(result.retreat);
  return outcome;
}

ConditionKind kind_in(const v1::ConditionKind& message) {
  return {message.name(), {message.values().begin(), message.values().end()}, message.is_length()};
}

void write_rulebook(const PublicRules& public_rules, v1::Rules& rules) {
  const Rulebook& book = public_rules.book;
  const LimitVocabulary vocabulary{public_rules};
  assign(*rules.mutable_markers(), book.markers.names);
  rules.set_shares_by_formation(book.shares_by_formation);
  rules.set_faces_travel(book.faces_travel);
  for (const Action& action : book.actions) *rules.add_actions() = vocabulary.written(action);
  for (const Rule& rule : book.rules) {
    v1::Limit limit = limit_for(rule.effect);
    if (limit.kind_case() == v1::Limit::KIND_NOT_SET) continue;
    limit.set_id(rule.id);
    *limit.mutable_when() = vocabulary.written(rule.when);
    *limit.mutable_unless() = vocabulary.written(rule.unless);
    *rules.add_limits() = std::move(limit);
  }
}

void read_rulebook(const v1::Rules& rules, PublicRules& public_rules) {
  require_of_board(std::cmp_less_equal(std::max(rules.markers_size(), rules.traits_size()),
                                       MarkerSet::capacity));
  Rulebook& book = public_rules.book;
  book.markers.names.assign(rules.markers().begin(), rules.markers().end());
  book.shares_by_formation = rules.shares_by_formation();
  book.faces_travel = rules.faces_travel();
  const LimitVocabulary vocabulary{public_rules};
  for (const v1::Action& message : rules.actions()) {
    if (auto action = vocabulary.read(message)) book.actions.push_back(std::move(*action));
  }
  std::vector<Rule> limits;
  for (const v1::Limit& limit : rules.limits()) {
    const auto effect = effect_in(limit);
    if (!effect) continue;
    limits.push_back(
        {limit.id(), vocabulary.read(limit.when()), vocabulary.read(limit.unless()), *effect});
  }
  book.rules = RuleList(std::move(limits));
}

}  // namespace vedette
