#include "rules/umpire/movement.hpp"

#include <map>

#include "rules/umpire/combat.hpp"
#include "rules/umpire/march.hpp"

namespace vedette {
namespace {

/// A unit that reconnaissance or aircraft examine is not sighted, but one that is only located is.
bool is_sighted(Perception perception) {
  return perception.observed || perception.grade != Grade::none;
}

/// Whether the party itself sights a contact with an id above `last_old`.
bool sees_something_new(const Umpire& umpire, const Party& party, ContactId last_old) {
  const Truth& truth = umpire.truth();
  const SideIndex side = truth.counter(party.units.front()).side;
  const auto& contacts = umpire.mail.known_to(side).contacts();
  for (auto entry = contacts.upper_bound(last_old); entry != contacts.end(); ++entry) {
    for (const UnitIndex target : truth.sight().units_at(umpire.spot_of(entry->second.at()))) {
      const auto observes = [&](UnitIndex unit) {
        return is_sighted(truth.sight().look(unit, target));
      };
      if (is_sighted(truth.perception(side, target)) &&
          std::ranges::any_of(party.units, observes)) {
        return true;
      }
    }
  }
  return false;
}

/// Each watchful unit fires at the first place, in map order, in which its side observes a mover.
std::vector<Attack> opportunities(const Umpire& umpire, std::span<const Party> parties) {
  const Truth& truth = umpire.truth();
  std::map<Spot, std::vector<UnitIndex>> movers;
  for (const Party& party : parties) {
    if (party.blocked) continue;
    std::ranges::copy(party.units, std::back_inserter(movers[truth.counter(party.units[0]).at]));
  }
  Volleys volleys(v1::COMBAT_KIND_OPPORTUNITY_FIRE);
  for (const auto& [spot, units] : movers) {
    for (const UnitIndex unit :
         truth.sight().units_within(truth.roster().fire_reach, truth.stand_of(units))) {
      const Counter& watcher = truth.counter(unit);
      if (watcher.standing.fire != FireDiscipline::opportunity) continue;
      if (!watcher.markers.has(Marker::moving)) volleys.aim(truth, unit, spot, units);
    }
  }
  return volleys.attacks();
}

void halt_for_standing_orders(const Umpire& umpire, std::span<Party> parties,
                              std::span<const Attack> fire,
                              const std::vector<ContactId>& last_old) {
  const Truth& truth = umpire.truth();
  std::set<UnitIndex> under_fire;
  for (const Attack& attack : fire) under_fire.insert(attack.only.begin(), attack.only.end());
  const auto is_under_fire = [&](UnitIndex unit) { return under_fire.contains(unit); };
  const auto is_wary = [&](UnitIndex unit) { return truth.counter(unit).standing.halt_on_contact; };
  std::vector<Halt> halts;
  for (Party& party : parties) {
    if (party.is_done()) continue;
    const SideIndex side = truth.counter(party.units.front()).side;
    const bool fired_on = std::ranges::any_of(party.units, is_under_fire);
    party.halted = fired_on || (std::ranges::any_of(party.units, is_wary) &&
                                sees_something_new(umpire, party, last_old[side]));
    if (!party.halted) continue;
    halts.push_back({party.units,
                     party.next().to,
                     fired_on ? v1::HALT_CAUSE_UNDER_FIRE : v1::HALT_CAUSE_NEW_CONTACT,
                     {}});
  }
  umpire.disclosure.halt(halts);
}

}  // namespace

void make_moves(const Umpire& umpire, std::span<const v1::Move> moves) {
  std::vector<Party> parties;
  for (const v1::Move& move : moves) {
    std::vector<Spot> path;
    for (const v1::Place& place : move.path()) path.push_back(umpire.spot_of(place));
    parties.push_back(
        party_along(umpire.truth(), umpire.units_named(move.units()), path, move.off_road()));
    if (move.has_facing()) parties.back().facing = facing_of(move.facing());
  }
  // A model may only be turning on the spot.
  come_to_rest(umpire, parties);

  std::vector<ContactId> last_old(umpire.scenario().sides.size());
  while (!parties.empty()) {
    for (SideIndex side = 0; side < last_old.size(); ++side) {
      last_old[side] = umpire.mail.known_to(side).last_contact_id();
    }
    std::vector<Attack> fire = opportunities(umpire, step_together(umpire, parties));
    halt_for_standing_orders(umpire, parties, fire, last_old);
    fight(umpire, std::move(fire));
    come_to_rest(umpire, parties);
  }
}

}  // namespace vedette
