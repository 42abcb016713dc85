#include "rules/umpire/combat/fire_rules.hpp"

#include "rules/rulebook/firing.hpp"

namespace vedette {
namespace {

bool is_direct_fire(const Attack& attack) {
  return attack.kind != v1::COMBAT_KIND_ASSAULT && attack.kind != v1::COMBAT_KIND_BARRAGE;
}

/// A situation that holds only what a seat would know about the target.
Situation firing_at(const Truth& truth, UnitIndex unit, const Stand& target) {
  Situation situation = truth.situation(unit);
  situation.target = RuleSubject{target, {}, {}, truth.board().terrain_at(target.at), 0, {}};
  return situation;
}

bool has_smoke_in_the_way(const Truth& truth, UnitIndex unit, const Stand& target) {
  return truth.scenario().public_rules.is_smoke_in_the_way(truth.sight().clouds(),
                                                           truth.counter(unit).stand(), target);
}

/// An order is checked against what its seat knows, so the shot may yet be out of range, or go into
/// smoke that the seat has not seen.
bool is_wasted_on(const Truth& truth, UnitIndex unit, const Stand& target) {
  const Rulebook& book = truth.scenario().book();
  if (has_smoke_in_the_way(truth, unit, target)) return true;
  return book.has<effect::MeasuresAfter>() &&
         falls_short(book, firing_at(truth, unit, target), truth.card(unit).fire_range);
}

/// Makes the unit's cohesion roll, tells its commander, and returns true if it failed.
bool falters(const ResolutionContext& context, UnitIndex unit, std::optional<UnitIndex> target) {
  const auto cohesion = cohesion_roll_in(context.book(), context.truth().situation(unit, target));
  if (!cohesion) return false;
  const int face = context.roll_for(*cohesion->rule, unit, cohesion->sides);
  const bool passed = face <= cohesion->level;
  context.tell_of_roll(*cohesion->rule, unit, face, passed);
  return !passed;
}

}  // namespace

void find_true_range(const Truth& truth, Attack& attack) {
  if (!truth.scenario().book().has<effect::RangeErrors>()) return;
  const Viewer viewer = truth.viewer_of(attack.units.front());
  std::vector<UnitIndex> units = truth.observations().units_apparently_at(viewer, attack.target);
  std::erase_if(units, [&](UnitIndex unit) {
    return !truth.observations().perception(viewer, unit).observed;
  });
  if (units.empty()) return;
  const Spot spot = truth
                        .counter(std::ranges::min(
                            units, {}, [&](UnitIndex unit) { return truth.counter(unit).at; }))
                        .at;
  std::erase_if(units, [&](UnitIndex unit) { return truth.counter(unit).at != spot; });
  attack.only = std::move(units);
  if (spot != attack.target) attack.aimed_at = std::exchange(attack.target, spot);
}

bool is_held_back(const Truth& truth, UnitIndex unit, const Stand& target) {
  const Rulebook& book = truth.scenario().book();
  if (has_smoke_in_the_way(truth, unit, target)) return true;
  if (!book.has<effect::Forbids, effect::Reach>()) return false;
  bool is_forbidden = false;
  book.each<effect::Forbids>(truth.situation(unit),
                             [&](const Rule& /*rule*/, const effect::Forbids& forbids) {
                               is_forbidden = is_forbidden || forbids.activity == Activity::fire;
                             });
  const auto reach = book.last<effect::Reach>(firing_at(truth, unit, target));
  return is_forbidden ||
         (reach && truth.board().gap(truth.counter(unit).stand(), target) > reach->range);
}

void drop_those_that_falter(const ResolutionContext& context, std::vector<Attack>& attacks) {
  if (!context.book().has<effect::Cohesion>()) return;
  const Truth& truth = context.truth();
  // Rolled in roster order, which reveals nothing about the enemy.
  std::map<UnitIndex, std::optional<UnitIndex>> marks;
  for (Attack& attack : attacks) {
    if (!is_direct_fire(attack) || std::exchange(attack.has_rolled_to_fire, true)) continue;
    const std::optional<UnitIndex> mark = primary_target_of(truth, attack);
    for (const UnitIndex unit : attack.units) marks[unit] = mark;
  }
  std::vector<UnitIndex> faltering;
  for (const auto& [unit, mark] : marks) {
    if (falters(context, unit, mark)) faltering.push_back(unit);
  }
  for (Attack& attack : attacks) {
    std::erase_if(attack.units,
                  [&](UnitIndex unit) { return std::ranges::binary_search(faltering, unit); });
  }
  std::erase_if(attacks, [](const Attack& attack) { return attack.units.empty(); });
  context.edit(faltering,
               [](Counter& counter, UnitIndex) { counter.markers.add(Marker::faltered); });
}

MarkerSet marks_of_firing(const Truth& truth, UnitIndex unit) {
  const Rulebook& book = truth.scenario().book();
  const MarkerSet fired = truth.scenario().rules.combat.firing_places | MarkerSet{Marker::fired};
  return book.rules.empty() ? fired
                            : fired | book.marks<effect::MarksOnFire>(truth.situation(unit));
}

std::vector<UnitIndex> effective_attackers(const Truth& truth, const Attack& attack,
                                           std::span<const UnitIndex> defenders) {
  std::vector<UnitIndex> units = attack.units;
  if (!is_direct_fire(attack)) return units;
  const Stand target = truth.stand_of(defenders);
  std::erase_if(units, [&](UnitIndex unit) { return is_wasted_on(truth, unit, target); });
  return units;
}

Length share_of_losses(const Truth& truth, const Attack& attack, std::span<const UnitIndex> units) {
  const Rulebook& book = truth.scenario().book();
  if (attack.kind == v1::COMBAT_KIND_ASSAULT || !book.has<effect::FireShare>()) return whole_length;
  const std::optional<UnitIndex> mark = primary_target_of(truth, attack);
  MeanShare share;
  for (const UnitIndex unit : units)
    share.add(book, truth.situation(unit, mark), truth.counter(unit).strength);
  return share.value();
}

int modifier_by_rules(const Truth& truth, const Attack& attack) {
  const Rulebook& book = truth.scenario().book();
  if (!is_direct_fire(attack) || !book.has<effect::FireModifier>()) return 0;
  const std::optional<UnitIndex> mark = primary_target_of(truth, attack);
  const auto modifier_of = [&](UnitIndex unit) {
    return book.sum<effect::FireModifier>(truth.situation(unit, mark));
  };
  return modifier_of(std::ranges::min(attack.units, {}, modifier_of));
}

bool is_to_the_last(const Truth& truth, const Attack& attack) {
  const Rulebook& book = truth.scenario().book();
  if (attack.kind != v1::COMBAT_KIND_ASSAULT || !book.has<effect::Routs>()) return false;
  const std::optional<UnitIndex> mark = primary_target_of(truth, attack);
  return std::ranges::any_of(attack.units, [&](UnitIndex unit) {
    return static_cast<bool>(book.last<effect::Routs>(truth.situation(unit, mark)));
  });
}

}  // namespace vedette
