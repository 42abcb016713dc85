#include "rules/umpire/combat/engagement.hpp"

#include <numeric>
#include <tuple>

#include <fmt/core.h>

#include "rules/seat/wire/rulebook_wire.hpp"
#include "rules/umpire/combat/fire_rules.hpp"
#include "rules/umpire/disclosure/combat_report.hpp"
#include "rules/umpire/disclosure/contact.hpp"
#include "rules/umpire/state/dice.hpp"

namespace vedette {
namespace {

const CombatTable& table_for(const CombatRules& rules, v1::CombatKind kind) {
  if (kind == v1::COMBAT_KIND_ASSAULT) return rules.assault;
  return kind == v1::COMBAT_KIND_BARRAGE ? rules.barrage : rules.fire;
}

bool is_observed_for_any(const Truth& truth, const Attack& attack, UnitIndex target) {
  return std::ranges::any_of(attack.units, [&](UnitIndex unit) {
    return truth.observations().is_observed_for(unit, target);
  });
}

/// On a table, a barrage falls on each enemy whose base covers the point.
std::vector<UnitIndex> units_attacked(const Truth& truth, const Attack& attack, SideIndex side) {
  if (!attack.only.empty()) return attack.only;
  if (attack.kind != v1::COMBAT_KIND_BARRAGE) return truth.sight().units_at(attack.target);
  std::vector<UnitIndex> covering = truth.sight().units_within(0, {attack.target});
  std::erase_if(covering, [&](UnitIndex unit) {
    return truth.scenario().are_friends(side, truth.counter(unit).side);
  });
  if (covering.empty()) return {};
  // Where bases of two sides touch, only one side is hit. A hidden unit must not decide which.
  const UnitIndex nearest = std::ranges::min(covering, {}, [&](UnitIndex unit) {
    const Spot at = truth.counter(unit).at;
    return std::tuple(!is_shown(truth, truth.viewer_of(attack.units.front()), unit),
                      truth.board().gap({at}, {attack.target}), at);
  });
  std::erase_if(covering, [&](UnitIndex unit) {
    return truth.counter(unit).side != truth.counter(nearest).side;
  });
  return covering;
}

/// A barrage resolves the units that the firer knows of separately from any others. In one group,
/// the hidden units would change the modifiers and absorb losses, which would reveal them.
std::vector<std::vector<UnitIndex>> groups_hit_by(const Truth& truth, const Attack& attack,
                                                  SideIndex side) {
  std::vector<std::vector<UnitIndex>> groups(2);
  for (const UnitIndex unit : units_attacked(truth, attack, side)) {
    if (truth.scenario().are_friends(side, truth.counter(unit).side)) continue;
    if (attack.kind == v1::COMBAT_KIND_BARRAGE) {
      groups[is_shown(truth, truth.viewer_of(attack.units.front()), unit) ? 0 : 1].push_back(unit);
    } else if (attack.kind == v1::COMBAT_KIND_ASSAULT || is_observed_for_any(truth, attack, unit)) {
      groups[0].push_back(unit);
    }
  }
  std::erase_if(groups, [](const auto& group) { return group.empty(); });
  return groups;
}

int evasion_against(const Truth& truth, std::span<const UnitIndex> firers,
                    std::span<const UnitIndex> defenders) {
  const auto* rules = std::get_if<GradedRules>(&truth.scenario().sight);
  if (rules == nullptr) return 0;
  const auto counters = [&](std::span<const UnitIndex> units) {
    std::vector<Counter> found;
    for (const UnitIndex unit : units) found.push_back(truth.counter(unit));
    return found;
  };
  return GradedJudge(*rules, truth.board()).evasion_of(counters(defenders), counters(firers));
}

int modifier_against(const Truth& truth, const Attack& attack,
                     std::span<const UnitIndex> defenders) {
  const CombatRules& rules = truth.scenario().rules.combat;
  const CombatTable& table = table_for(rules, attack.kind);
  const auto has = [&](Marker marker) {
    return [&truth, marker](UnitIndex unit) { return truth.counter(unit).markers.has(marker); };
  };
  const auto is_observed = [&](UnitIndex unit) { return is_observed_for_any(truth, attack, unit); };
  const CombatFactors factors{
      .terrain = truth.board().terrain_at(attack.target),
      .defence = strength_of(truth, defenders),
      .armor = armor_among(truth, defenders),
      .has_fieldwork = std::ranges::any_of(defenders, has(Marker::fieldwork)),
      .is_unobserved = std::ranges::none_of(defenders, is_observed),
      .is_prepared = std::ranges::all_of(attack.units, has(Marker::prepared_assault)),
      .evasion = table.per_evasion == 0 ? 0 : evasion_against(truth, attack.units, defenders)};
  return rules.modifiers_for(table, factors).total() + modifier_by_rules(truth, attack);
}

std::uint32_t column_against(const Truth& truth, const Attack& attack,
                             std::span<const UnitIndex> attackers,
                             std::span<const UnitIndex> defenders) {
  const bool is_assault = attack.kind == v1::COMBAT_KIND_ASSAULT;
  return table_for(truth.scenario().rules.combat, attack.kind)
      .column_for(strength_of(truth, attackers), is_assault ? strength_of(truth, defenders) : 1);
}

std::vector<std::uint32_t> dice_for(const ResolutionContext& context,
                                    const v1::Engagement& engagement) {
  const Strings& ids = engagement.attackers();
  for (const v1::EnterDice& entered : context.facts().desk().entered_dice()) {
    if (std::ranges::find(ids, entered.unit()) == ids.end()) continue;
    return {entered.faces().begin(), entered.faces().end()};
  }
  std::string purpose = context.purpose_of(v1::CombatKind_Name(engagement.kind()));
  std::map<std::string, std::uint32_t> attempts;
  for (const std::string& id : ids) {
    const UnitIndex unit = *context.truth().find_unit(id);
    attempts[context.truth().dice_name(unit)] = context.truth().counter(unit).attempts;
  }
  for (const auto& [name, count] : attempts) purpose += fmt::format("\n{}\n{}", name, count);
  return roll_dice(context.dice_secret, purpose, context.scenario().rules.combat.dice, 6);
}

}  // namespace

std::optional<UnitIndex> primary_target_of(const Truth& truth, const Attack& attack) {
  if (attack.kind == v1::COMBAT_KIND_BARRAGE) return std::nullopt;
  const auto groups = groups_hit_by(truth, attack, truth.counter(attack.units.front()).side);
  if (groups.empty()) return std::nullopt;
  return std::ranges::min(groups.front(),
                          [&](UnitIndex a, UnitIndex b) { return truth.is_above(a, b); });
}

v1::Engagement plan_engagement(const ResolutionContext& context, const Attack& attack) {
  const Truth& truth = context.truth();
  const SideIndex side = truth.counter(attack.units.front()).side;
  v1::Engagement engagement;
  engagement.set_kind(attack.kind);
  engagement.set_side(context.scenario().sides[side].id);
  *engagement.mutable_target() = place_of(context.scenario().board(), attack.target);
  for (const UnitIndex unit : attack.units) engagement.add_attackers(truth.card(unit).id);
  // If ranges can be misjudged, a report on the target would reveal whether this one was.
  const Knowledge& known = context.seat_context_of(attack.units.front()).knowledge;
  engagement.set_blind(attack.kind == v1::COMBAT_KIND_BARRAGE &&
                       (known.contact_at(engagement.target()) == nullptr ||
                        context.book().has<effect::RangeErrors>()));
  if (attack.aimed_at) *engagement.mutable_aimed_at() = place_of(truth.board(), *attack.aimed_at);
  engagement.set_to_the_last(is_to_the_last(truth, attack));

  for (const std::vector<UnitIndex>& defenders : groups_hit_by(truth, attack, side)) {
    const std::vector<UnitIndex> attackers = effective_attackers(truth, attack, defenders);
    if (attackers.empty()) continue;
    v1::Defence& defence = *engagement.add_defences();
    for (const UnitIndex unit : defenders) defence.add_units(truth.card(unit).id);
    defence.set_column(column_against(truth, attack, attackers, defenders));
    const Length share = share_of_losses(truth, attack, attackers);
    if (share != whole_length) defence.set_share(units_in(share));
    defence.set_modifier(modifier_against(truth, attack, defenders));
  }
  for (const std::uint32_t face : dice_for(context, engagement)) engagement.add_dice(face);
  return engagement;
}

void look_up_outcomes(const Truth& truth, v1::Engagement& engagement) {
  const CombatRules& rules = truth.scenario().rules.combat;
  const auto roll =
      static_cast<int>(std::accumulate(engagement.dice().begin(), engagement.dice().end(), 0U));
  for (v1::Defence& defence : *engagement.mutable_defences()) {
    const CombatTable& table = table_for(rules, engagement.kind());
    CombatResult result =
        table.result_of(defence.column(), roll + defence.modifier(),
                        defence.has_share() ? length_of(defence.share()) : whole_length);
    if (engagement.to_the_last()) {
      result = fought_to_the_last(result,
                                  strength_of(truth, on_board_among(truth, engagement.attackers())),
                                  strength_of(truth, on_board_among(truth, defence.units())));
    }
    *defence.mutable_outcome() = message_of(result);
  }
}

}  // namespace vedette
