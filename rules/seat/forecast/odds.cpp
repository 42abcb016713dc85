#include "rules/seat/forecast/odds.hpp"

#include <set>

#include <fmt/format.h>

#include "rules/scenario/public/glossary.hpp"
#include "rules/seat/forecast/target.hpp"
#include "rules/seat/forecast/volley.hpp"
#include "rules/seat/wire/rulebook_wire.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

const CombatTable& table_of(const CombatRules& rules, Activity kind) {
  if (kind == Activity::assault) return rules.assault;
  return kind == Activity::barrage ? rules.barrage : rules.fire;
}

bool is_worse_for_the_attacker(const v1::Chance& a, const v1::Chance& b) {
  const auto worth = [](const v1::Outcome& outcome) {
    return std::tuple(std::int64_t{outcome.defender_loss()} - outcome.attacker_loss(),
                      outcome.retreat(), outcome.defender_loss());
  };
  return worth(a.outcome()) < worth(b.outcome());
}

std::string bytes_without_strengths(v1::Odds odds) {
  odds.clear_least_defence();
  odds.clear_most_defence();
  return odds.SerializeAsString();
}

class OddsMaker {
 public:
  OddsMaker(const SeatContext& context, const ForecastRules& rules, const PlannedAttack& attack,
            v1::Forecast& forecast)
      : context_(context),
        rules_(rules),
        attack_(attack),
        forecast_(forecast),
        book_(context.public_rules.book),
        table_(table_of(rules.combat, attack.kind)),
        conditions_(conditions_in(context.knowledge.turn().conditions())),
        target_(context, rules, attack) {}

  void run() {
    warn_of_what_is_unknown();
    muster();
    warn_of_rows_in_doubt();
    const bool is_estimated = target_.contact != nullptr && target_.contact->has_estimate();
    if (target_.is_read() || is_estimated) {
      *forecast_.add_odds() = odds_against(target_.strength);
    } else if (!is_assault()) {
      *forecast_.add_odds() = odds_against(target_.strength + rules_.usual_strength);
    } else {
      add_odds_for_any_strength();
    }
  }

 private:
  bool is_assault() const { return attack_.kind == Activity::assault; }

  /// A barrage has no target for the rows to ask about.
  Situation situation_of(const KnownUnit& unit) const {
    const Board& board = context_.board();
    Situation situation{
        board, conditions_,
        rule_subject_of(board, context_.counter_of(unit), rules_.sight.side_traits)};
    if (attack_.kind == Activity::barrage) return situation;
    situation.target = rule_subject_of(board, target_.top.counter);
    situation.relations = target_.top.given;
    return situation;
  }

  Attacker attacker_for(const KnownUnit& unit) {
    const Situation situation = situation_of(unit);
    Attacker attacker{{unit.strength(), {}, 0}};
    attacker.alone.share.add(book_, situation, unit.strength());
    if (is_assault() && book_.last<effect::Routs>(situation)) is_to_the_last_ = true;
    if (attack_.kind != Activity::fire) return attacker;
    if (falls_short(book_, situation, length_of(unit.fire_range()))) {
      attacker.alone = {};
      ++falling_short_;
    }
    attacker.alone.modifier = book_.sum<effect::FireModifier>(situation);
    if (const auto roll = cohesion_roll_in(book_, situation))
      attacker.chance = std::clamp(static_cast<double>(roll->level) / roll->sides, 0.0, 1.0);
    return attacker;
  }

  void muster() {
    std::vector<Attacker> attackers;
    for (const KnownUnit* unit : attack_.units) {
      attackers.push_back(attacker_for(*unit));
      whole_ = whole_.with(attackers.back().alone);
    }
    const auto volleys = volleys_of(attackers);
    volleys_ = volleys.value_or(std::map<Volley, double>{{whole_, 1}});
    if (std::ranges::any_of(attackers, [](const Attacker& each) { return each.chance < 1; })) {
      forecast_.add_caveats(volleys
                                ? "Each unit must first pass its roll to fire. The odds count that."
                                : "The odds suppose that every unit passes its roll to fire.");
    }
    if (falling_short_ == attackers.size()) {
      forecast_.add_caveats("The target is out of range, so the shot would be wasted.");
    } else if (falling_short_ > 0) {
      forecast_.add_caveats(fmt::format("The target is out of range for {} of these {} units.",
                                        falling_short_, attackers.size()));
    }
    if (!is_assault() && whole_.share.weight > 0 && whole_.share.value() != whole_length) {
      forecast_.add_caveats(
          fmt::format("This fire causes {}% of the usual losses. The odds count that.",
                      whole_.share.value() * 100 / whole_length));
    }
    if (is_to_the_last_) forecast_.add_caveats("The loser of this assault is destroyed.");
  }

  void warn_of_what_is_unknown() {
    if (target_.is_read()) return;
    if (target_.contact == nullptr)
      forecast_.add_caveats("You know of no enemy there. The odds hold if there is one.");
    std::vector<std::string> supposed;
    if (target_.contact != nullptr && target_.contact->has_estimate()) {
      if (is_assault() || table_.per_density != 0)
        supposed.emplace_back("is as strong as reported");
    } else if (!is_assault() && table_.per_density != 0) {
      supposed.push_back(fmt::format("has strength {}", target_.strength + rules_.usual_strength));
    }
    const CombatFactors known = factors_against(0);
    if (table_.armor != 0 || table_.mixed != 0)
      supposed.emplace_back(known.armor == ArmorShare::all ? "is all armor" : "hides no armor");
    if (rules_.combat.fieldwork != 0 && !known.has_fieldwork)
      supposed.emplace_back("is not dug in");
    if (!supposed.empty())
      forecast_.add_caveats("The odds suppose that the enemy " + listed(supposed, "and") + ".");
  }

  void warn_of_rows_in_doubt() {
    for (const Rule& rule : book_.rules) {
      const effect::Any& effect = rule.effect;
      const bool bears_on_it = is_assault()
                                   ? std::holds_alternative<effect::Routs>(effect)
                                   : std::holds_alternative<effect::Cohesion>(effect) ||
                                         std::holds_alternative<effect::CohesionAdds>(effect) ||
                                         std::holds_alternative<effect::FireShare>(effect) ||
                                         std::holds_alternative<effect::FireModifier>(effect);
      const auto is_in_doubt = [&](const KnownUnit* unit) {
        return target_.leaves_in_doubt(rule, situation_of(*unit));
      };
      if (!bears_on_it || std::ranges::none_of(attack_.units, is_in_doubt)) continue;
      forecast_.add_caveats(fmt::format(
          R"(You cannot tell whether the rule "{}" applies. The odds suppose that it does{}.)",
          spoken(rule.id), rule.applies_to(situation_of(*attack_.units.front())) ? "" : " not"));
    }
  }

  int evasion() const {
    const auto* graded = std::get_if<GradedRules>(&rules_.sight.rules);
    if (graded == nullptr || table_.per_evasion == 0) return 0;
    std::vector<Counter> firers;
    firers.reserve(attack_.units.size());
    for (const KnownUnit* unit : attack_.units) firers.push_back(context_.counter_of(*unit));
    return GradedJudge(*graded, context_.board()).evasion_of(target_.units, firers);
  }

  CombatFactors factors_against(std::uint64_t defence) const {
    CombatFactors factors{
        .terrain = context_.board().terrain_at(context_.spot_of(attack_.target)),
        .defence = defence,
        .is_unobserved = target_.contact == nullptr || !target_.contact->observed(),
        .is_prepared = attack_.is_prepared,
        .evasion = evasion()};
    std::vector<TraitSet> traits;
    for (const Counter& unit : target_.units) {
      traits.push_back(unit.traits);
      factors.has_fieldwork = factors.has_fieldwork || unit.markers.has(Marker::fieldwork);
    }
    factors.armor = rules_.combat.armor_among(traits);
    return factors;
  }

  /// The terrain whose modifier counts.
  std::string cover_among(TerrainSet terrain) const {
    const int best = rules_.combat.modifier_for(terrain);
    for (const auto& [kind, modifier] : rules_.combat.terrain_modifiers) {
      if (terrain.has(kind) && modifier == best)
        return spoken(context_.public_rules.movement_costs.terrain.name(kind));
    }
    return "";
  }

  void write_modifiers(const CombatFactors& factors, v1::Odds& odds) const {
    const CombatModifiers modifiers = rules_.combat.modifiers_for(table_, factors);
    for (const auto& [cause, amount] : std::initializer_list<std::pair<std::string, int>>{
             {cover_among(factors.terrain), modifiers.terrain},
             {"crowded target", modifiers.density},
             {factors.armor == ArmorShare::all ? "armor" : "some armor", modifiers.armor},
             {"fieldwork", modifiers.fieldwork},
             {"unobserved", modifiers.unobserved},
             {"prepared assault", modifiers.prepared},
             {"partly hidden", modifiers.evasion},
             {"other rules", whole_.modifier.value_or(0)}}) {
      if (amount == 0) continue;
      v1::Modifier& added = *odds.add_modifiers();
      added.set_cause(cause);
      added.set_amount(amount);
    }
  }

  CombatResult result_of(const Volley& volley, std::uint64_t defence, int roll) const {
    if (volley.share.weight == 0) return {};
    roll += volley.modifier.value_or(0);
    if (!is_assault())
      return table_.result_of(table_.column_for(volley.strength), roll, volley.share.value());
    const CombatResult result = table_.result_of(table_.column_for(volley.strength, defence), roll);
    return is_to_the_last_ ? fought_to_the_last(result, volley.strength, defence) : result;
  }

  v1::Odds odds_against(std::uint64_t defence) const {
    const CombatFactors factors = factors_against(defence);
    const int modifier = rules_.combat.modifiers_for(table_, factors).total();
    const std::vector<double> totals = totals_of(rules_.combat.dice);
    std::map<CombatResult, double> results;
    for (const auto& [volley, chance] : volleys_) {
      for (std::size_t total = rules_.combat.dice; total < totals.size(); ++total) {
        const int roll = static_cast<int>(total) + modifier;
        results[result_of(volley, defence, roll)] += chance * totals[total];
      }
    }
    v1::Odds odds;
    odds.set_strength(whole_.strength);
    odds.set_least_defence(defence);
    odds.set_most_defence(defence);
    write_modifiers(factors, odds);
    for (const auto& [result, chance] : results) {
      v1::Chance& added = *odds.add_chances();
      *added.mutable_outcome() = message_of(result);
      added.set_probability(chance);
    }
    std::sort(odds.mutable_chances()->begin(), odds.mutable_chances()->end(),
              is_worse_for_the_attacker);
    return odds;
  }

  void add_odds_for_any_strength() {
    const std::uint64_t least = std::max<std::uint64_t>(target_.strength, 1);
    std::set<std::uint64_t> starts{least};
    for (const std::int64_t column : table_.columns | std::views::drop(1))
      starts.insert(
          std::max(least, whole_.strength * 100 / static_cast<std::uint64_t>(column) + 1));
    for (const std::uint64_t step : rules_.combat.density_steps) {
      if (table_.per_density != 0) starts.insert(std::max(least, step));
    }
    v1::Odds* last = nullptr;
    for (const std::uint64_t start : starts) {
      v1::Odds odds = odds_against(start);
      if (last != nullptr && bytes_without_strengths(*last) == bytes_without_strengths(odds))
        continue;
      if (last != nullptr) last->set_most_defence(start - 1);
      odds.clear_most_defence();
      last = &(*forecast_.add_odds() = std::move(odds));
    }
  }

  const SeatContext& context_;
  const ForecastRules& rules_;
  const PlannedAttack& attack_;
  v1::Forecast& forecast_;
  const Rulebook& book_;
  const CombatTable& table_;
  Conditions conditions_;
  KnownTarget target_;

  /// As if no unit failed to fire.
  Volley whole_;
  std::map<Volley, double> volleys_;
  std::size_t falling_short_ = 0;
  bool is_to_the_last_ = false;
};

}  // namespace

void add_odds(const SeatContext& context, const ForecastRules& rules, const PlannedAttack& attack,
              v1::Forecast& forecast) {
  if (context.public_rules.referee_combat) {
    forecast.add_caveats("The referee settles each combat in this game.");
  } else {
    OddsMaker(context, rules, attack, forecast).run();
  }
}

}  // namespace vedette
