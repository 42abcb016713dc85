#include "rules/umpire/disclosure/combat_report.hpp"

#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/contact.hpp"

namespace vedette {
namespace {

std::set<Viewer> viewers_among(const Truth& truth, std::span<const UnitIndex> units) {
  std::set<Viewer> viewers;
  for (const UnitIndex unit : units) viewers.insert(truth.viewer_of(unit));
  return viewers;
}

/// The attackers may be destroyed before the referee rules, and their side must still get a report.
std::set<Viewer> viewers_of_attack(const Truth& truth, const v1::Engagement& engagement) {
  if (!truth.scenario().sees_by_seat())
    return {truth.scenario().find_side(engagement.side()).value()};
  return viewers_among(truth, on_board_among(truth, engagement.attackers()));
}

/// Those of the units that the viewer is told of as its own.
Strings own_among(const Truth& truth, Viewer viewer, const Strings& ids) {
  if (!truth.scenario().has_couriers()) return ids;
  Strings own;
  for (const std::string& id : ids) {
    const std::optional<UnitIndex> unit = truth.find_unit(id);
    if (unit && truth.viewer_of(*unit) == viewer) *own.Add() = id;
  }
  return own;
}

v1::Combat heading_of(const v1::Engagement& engagement) {
  v1::Combat combat;
  combat.set_kind(engagement.kind());
  *combat.mutable_target() = engagement.target();
  combat.set_pending(engagement.id() != 0);
  return combat;
}

v1::Profile profile_of(const Truth& truth, std::span<const UnitIndex> units) {
  v1::Profile profile;
  profile.set_density(truth.scenario().rules.combat.density_of(strength_of(truth, units)));
  profile.set_armor(static_cast<v1::Armor>(armor_among(truth, units)));
  return profile;
}

v1::Combat report_to_attacker(const Truth& truth, const v1::Engagement& engagement, Viewer viewer,
                              bool fresh) {
  v1::Combat combat = heading_of(engagement);
  *combat.mutable_attackers() = own_among(truth, viewer, engagement.attackers());
  if (engagement.has_aimed_at()) *combat.mutable_target() = engagement.aimed_at();
  // Nothing below may reveal whether a blind barrage hit an empty place or an occupied one.
  if (engagement.blind()) return combat;
  if (!combat.pending()) *combat.mutable_dice() = engagement.dice();
  if (engagement.defences().empty()) return combat;
  const v1::Defence& known = engagement.defences(0);
  const std::vector<UnitIndex> defenders = on_board_among(truth, known.units());
  if (engagement.kind() == v1::COMBAT_KIND_BARRAGE && fresh) {
    *combat.mutable_profile() = profile_of(truth, defenders);
  }
  if (engagement.kind() == v1::COMBAT_KIND_ASSAULT) {
    if (fresh) *combat.mutable_enemy() = contents_of(truth, defenders);
    if (known.has_outcome()) *combat.mutable_outcome() = known.outcome();
  }
  return combat;
}

v1::Combat report_to_defender(const Truth& truth, const v1::Engagement& engagement,
                              const v1::Defence& defence, Viewer viewer, bool fresh) {
  v1::Combat combat = heading_of(engagement);
  *combat.mutable_defenders() = own_among(truth, viewer, defence.units());
  const bool is_assault = engagement.kind() == v1::COMBAT_KIND_ASSAULT;
  if (defence.has_outcome()) *combat.mutable_outcome() = defence.outcome();
  if (is_assault && !combat.pending()) *combat.mutable_dice() = engagement.dice();

  const std::vector<UnitIndex> attackers = on_board_among(truth, engagement.attackers());
  if (is_assault && fresh) *combat.mutable_enemy() = contents_of(truth, attackers);
  std::set<Spot> origins;
  for (const UnitIndex unit : attackers) {
    // Only an observed unit is seen to fire. Being shown as a counter is not enough.
    if ((is_assault && fresh) || truth.observations().perception(viewer, unit).observed)
      origins.insert(truth.observations().apparent_spot(viewer, unit));
  }
  for (const Spot spot : origins) *combat.add_origins() = place_of(truth.board(), spot);
  return combat;
}

}  // namespace

std::vector<std::pair<Viewer, v1::Combat>> reports_of(const Truth& truth,
                                                      const v1::Engagement& engagement,
                                                      bool fresh) {
  std::vector<std::pair<Viewer, v1::Combat>> reports;
  for (const Viewer viewer : viewers_of_attack(truth, engagement)) {
    reports.emplace_back(viewer, report_to_attacker(truth, engagement, viewer, fresh));
  }

  // Merge the defences, since two would tell a side which of its units the enemy knows of.
  v1::Defence whole;
  std::vector<UnitIndex> defenders;
  for (const v1::Defence& defence : engagement.defences()) {
    std::ranges::copy(on_board_among(truth, defence.units()), std::back_inserter(defenders));
    if (!defence.has_outcome()) continue;
    v1::Outcome& sum = *whole.mutable_outcome();
    sum.set_attacker_loss(defence.outcome().attacker_loss());
    sum.set_defender_loss(sum.defender_loss() + defence.outcome().defender_loss());
    sum.set_retreat(std::max(sum.retreat(), defence.outcome().retreat()));
  }
  std::erase_if(defenders, [&](UnitIndex unit) { return truth.is_patrol(unit); });
  std::ranges::sort(defenders);
  for (const UnitIndex unit : defenders) whole.add_units(truth.card(unit).id);
  for (const Viewer viewer : viewers_among(truth, defenders)) {
    reports.emplace_back(viewer, report_to_defender(truth, engagement, whole, viewer, fresh));
  }
  return reports;
}

ArmorShare armor_among(const Truth& truth, std::span<const UnitIndex> units) {
  std::vector<TraitSet> traits;
  for (const UnitIndex unit : units) traits.push_back(truth.counter(unit).traits);
  return truth.scenario().rules.combat.armor_among(traits);
}

std::uint64_t strength_of(const Truth& truth, std::span<const UnitIndex> units) {
  std::uint64_t strength = 0;
  for (const UnitIndex unit : units) strength += truth.counter(unit).strength;
  return strength;
}

std::vector<UnitIndex> on_board_among(const Truth& truth, const Strings& ids) {
  std::vector<UnitIndex> units;
  for (const std::string& id : ids) {
    const auto unit = truth.find_unit(id);
    if (unit && truth.counter(*unit).on_board) units.push_back(*unit);
  }
  return units;
}

}  // namespace vedette
