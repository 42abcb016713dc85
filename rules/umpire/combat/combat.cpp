#include "rules/umpire/combat/combat.hpp"

#include <tuple>

#include "rules/umpire/combat/casualties.hpp"
#include "rules/umpire/combat/fire_rules.hpp"
#include "rules/umpire/disclosure/combat_report.hpp"
#include "rules/umpire/movement/long_marches.hpp"
#include "rules/umpire/movement/retreat.hpp"
#include "rules/umpire/recon/smoke.hpp"

namespace vedette {
namespace {

using Engagements = std::vector<v1::Engagement>;

template <class Range>
std::vector<UnitIndex> everyone_in(const Truth& truth, const Range& engagements) {
  std::set<UnitIndex> units;
  const auto add = [&](const Strings& ids) {
    for (const UnitIndex unit : on_board_among(truth, ids)) units.insert(unit);
  };
  for (const v1::Engagement& engagement : engagements) {
    add(engagement.attackers());
    for (const v1::Defence& defence : engagement.defences()) add(defence.units());
  }
  return {units.begin(), units.end()};
}

/// Attacks of one kind on one place are ordered at random. Any other order, such as roster or map
/// order, would tell the defender something about attackers that it cannot see.
void put_in_order(const ResolutionContext& context, std::vector<Attack>& attacks) {
  const auto lot_of = [&](const Attack& attack) {
    const auto id_of = [&](UnitIndex unit) { return context.truth().dice_name(unit); };
    return context.lot_of(id_of(std::ranges::min(attack.units, {}, id_of)));
  };
  for (Attack& attack : attacks) std::ranges::sort(attack.units);
  std::ranges::sort(attacks, [&](const Attack& a, const Attack& b) {
    const auto order = std::tie(a.target, a.kind) <=> std::tie(b.target, b.kind);
    return std::is_eq(order) ? lot_of(a) < lot_of(b) : std::is_lt(order);
  });
}

void commit_attackers(const ResolutionContext& context, std::span<const Attack> attacks) {
  std::map<UnitIndex, v1::CombatKind> kinds;
  std::vector<UnitIndex> units;
  for (const Attack& attack : attacks) {
    for (const UnitIndex unit : attack.units) kinds[unit] = attack.kind;
    std::ranges::copy(attack.units, std::back_inserter(units));
  }
  context.edit(units, [&](Counter& counter, UnitIndex unit) {
    ++counter.attempts;
    const bool assaults = kinds[unit] == v1::COMBAT_KIND_ASSAULT;
    counter.markers = counter.markers | (assaults ? MarkerSet{Marker::fought}
                                                  : marks_of_firing(context.truth(), unit));
  });
  if (context.facts().desk().entered_dice().empty()) return;
  context.edit_desk([&](v1::Desk& desk) {
    erase_from(*desk.mutable_entered_dice(), [&](const v1::EnterDice& entered) {
      return kinds.contains(context.truth().roster().by_id.at(entered.unit()));
    });
  });
}

/// Reports and applies the engagements' outcomes, which must already be filled in.
void settle(const ResolutionContext& context, const Engagements& engagements, bool fresh) {
  const Truth& truth = context.truth();
  std::vector<SharedLoss> losses;
  std::vector<Retreat> retreats;
  std::set<UnitIndex> assaulting;
  for (const v1::Engagement& engagement : engagements) {
    context.disclosure.report(engagement, fresh);
    v1::Event event;
    *event.mutable_engagement_settled() = engagement;
    context.outbox.to_referee(event);
    const bool is_assault = engagement.kind() == v1::COMBAT_KIND_ASSAULT;
    const std::vector<UnitIndex> attackers = on_board_among(truth, engagement.attackers());
    if (is_assault) assaulting.insert(attackers.begin(), attackers.end());
    for (const v1::Defence& defence : engagement.defences()) {
      const std::vector<UnitIndex> defenders = on_board_among(truth, defence.units());
      losses.push_back({attackers, defence.outcome().attacker_loss()});
      losses.push_back({defenders, defence.outcome().defender_loss(), is_assault});
      retreats.push_back({defenders, defence.outcome().retreat()});
    }
  }
  // All together, since two lists would tell a side which of its units the enemy knows of.
  std::vector<UnitIndex> attacked;
  for (const Retreat& each : retreats) std::ranges::copy(each.units, std::back_inserter(attacked));
  end_marches(context, std::move(attacked), v1::MARCH_END_MET);
  apply_losses(context, losses);
  make_retreats(context, retreats);

  const std::vector<UnitIndex> waiting = everyone_in(truth, context.facts().desk().pending());
  context.edit(everyone_in(truth, engagements), [&](Counter& counter, UnitIndex unit) {
    if (!std::ranges::binary_search(waiting, unit)) {
      counter.markers = counter.markers - MarkerSet{Marker::engaged};
    }
    if (!assaulting.contains(unit)) return;
    counter.markers = counter.markers - attack_markers;
    counter.target.reset();
  });
  context.tidy_desk();
}

void leave_for_the_referee(const ResolutionContext& context, Engagements& engagements) {
  context.edit_desk([&](v1::Desk& desk) {
    for (v1::Engagement& engagement : engagements) {
      desk.set_last_engagement_id(desk.last_engagement_id() + 1);
      engagement.set_id(desk.last_engagement_id());
      *desk.add_pending() = engagement;
    }
  });
  for (const v1::Engagement& engagement : engagements) context.disclosure.report(engagement, true);
  context.edit(everyone_in(context.truth(), engagements),
               [](Counter& counter, UnitIndex) { counter.markers.add(Marker::engaged); });
}

/// Returns the engagements that it settled, and adds their smoke to `fumes`.
Engagements engage(const ResolutionContext& context, std::vector<Attack> attacks,
                   std::vector<Plume>& fumes) {
  Engagements engagements;
  drop_those_that_falter(context, attacks);
  if (attacks.empty()) return engagements;
  put_in_order(context, attacks);
  engagements.reserve(attacks.size());
  for (const Attack& attack : attacks) engagements.push_back(plan_engagement(context, attack));
  for (const Attack& attack : attacks) add_fumes(context.truth(), attack, fumes);
  commit_attackers(context, attacks);
  if (context.scenario().public_rules.referee_combat) {
    leave_for_the_referee(context, engagements);
    return {};
  }
  for (v1::Engagement& each : engagements) look_up_outcomes(context.truth(), each);
  settle(context, engagements, true);
  return engagements;
}

/// Return fire. Each defender that did not retreat fires at the first place, in map order, where
/// its side observes a unit that fired on it.
std::vector<Attack> fire_returned(const ResolutionContext& context,
                                  const Engagements& engagements) {
  const Truth& truth = context.truth();
  Volleys volleys(v1::COMBAT_KIND_RETURN_FIRE);
  for (const v1::Engagement& engagement : engagements) {
    if (engagement.kind() != v1::COMBAT_KIND_FIRE || engagement.defences().empty()) continue;
    std::map<Spot, std::vector<UnitIndex>> firers;
    for (const UnitIndex unit : on_board_among(truth, engagement.attackers())) {
      firers[truth.counter(unit).at].push_back(unit);
    }
    for (const UnitIndex unit : on_board_among(truth, engagement.defences(0).units())) {
      if (truth.counter(unit).at != context.spot_of(engagement.target())) continue;
      for (const auto& [spot, units] : firers) volleys.aim(truth, unit, spot, units);
    }
  }
  return volleys.attacks();
}

}  // namespace

void fight(const ResolutionContext& context, std::vector<Attack> attacks) {
  // Smoke from an exchange of fire is added only after the exchange, so it hides nobody during it.
  std::vector<Plume> fumes;
  engage(context, fire_returned(context, engage(context, std::move(attacks), fumes)), fumes);
  context.disclosure.add_plumes(fumes);
}

bool holds_an_enemy_of(const Truth& truth, SideIndex side, Spot spot) {
  const std::optional<SideIndex> holder = truth.sight().side_at(spot);
  return holder && !truth.scenario().are_friends(side, *holder);
}

std::vector<Attack> declared_assaults(const Truth& truth, std::span<const UnitIndex> units) {
  std::map<std::pair<Spot, Viewer>, std::vector<UnitIndex>> groups;
  for (const UnitIndex unit : units) {
    const Counter& counter = truth.counter(unit);
    const bool is_ready =
        counter.on_board && counter.target && !counter.markers.has(Marker::engaged);
    if (!is_ready) continue;
    const bool fights_alone =
        truth.scenario().has_couriers() && !holds_an_enemy_of(truth, counter.side, *counter.target);
    groups[{*counter.target, fights_alone ? truth.commander_of(unit) : SideIndex{counter.side}}]
        .push_back(unit);
  }
  std::vector<Attack> attacks;
  attacks.reserve(groups.size());
  for (const auto& [key, attackers] : groups) {
    attacks.push_back({v1::COMBAT_KIND_ASSAULT, attackers, key.first, {}});
  }
  return attacks;
}

void adjudicate(const ResolutionContext& context, const v1::Adjudicate& order) {
  v1::Engagement engagement;
  context.edit_desk([&](v1::Desk& desk) {
    auto& pending = *desk.mutable_pending();
    const auto found = std::ranges::find(pending, order.engagement(), &v1::Engagement::id);
    engagement = *found;
    pending.erase(found);
  });
  engagement.clear_id();
  if (order.has_outcome() || !order.dice().empty()) *engagement.mutable_dice() = order.dice();
  if (order.has_outcome()) {
    for (int index = 0; index < engagement.defences_size(); ++index) {
      *engagement.mutable_defences(index)->mutable_outcome() =
          index == 0 ? order.outcome() : order.unseen_outcome();
    }
  } else {
    look_up_outcomes(context.truth(), engagement);
  }
  settle(context, {engagement}, false);
  std::vector<Plume> fumes;
  engage(context, fire_returned(context, {engagement}), fumes);
  context.disclosure.add_plumes(fumes);
}

void Volleys::aim(const Truth& truth, UnitIndex unit, Spot spot,
                  std::span<const UnitIndex> targets) {
  const Counter& firer = truth.counter(unit);
  const bool is_able = !firer.dummy && firer.standing.fire != FireDiscipline::hold &&
                       !firer.markers.any_of({Marker::fired, Marker::faltered}) &&
                       !firers_.contains(unit) && !truth.is_patrol(unit) &&
                       truth.card(unit).fire_range > 0;
  if (!is_able || truth.scenario().are_friends(firer.side, truth.counter(targets[0]).side)) return;
  std::vector<UnitIndex> observed;
  std::ranges::copy_if(targets, std::back_inserter(observed), [&](UnitIndex each) {
    return truth.observations().is_observed_for(unit, each);
  });
  if (observed.empty()) return;
  const Stand target = truth.stand_of(observed);
  if (truth.board().gap(firer.stand(), target) > truth.card(unit).fire_range ||
      !truth.scenario().public_rules.can_aim(firer.stand(), target) ||
      is_held_back(truth, unit, target)) {
    return;
  }
  std::ranges::sort(observed);
  firers_.insert(unit);
  const SeatIndex command =
      truth.scenario().has_couriers() ? truth.commander_of(unit) : SideIndex{firer.side};
  Attack& attack =
      attacks_.try_emplace({spot, command, observed}, Attack{kind_, {}, spot, observed})
          .first->second;
  attack.units.push_back(unit);
  const Spot seeming = truth.observations().apparent_spot(truth.viewer_of(unit), observed.front());
  if (seeming != spot) attack.aimed_at = seeming;
}

std::vector<Attack> Volleys::attacks() const {
  std::vector<Attack> all;
  all.reserve(attacks_.size());
  for (const auto& [key, attack] : attacks_) all.push_back(attack);
  return all;
}

}  // namespace vedette
