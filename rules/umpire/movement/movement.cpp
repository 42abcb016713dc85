#include "rules/umpire/movement/movement.hpp"

#include <map>

#include "rules/umpire/combat/combat.hpp"
#include "rules/umpire/combat/fire_rules.hpp"
#include "rules/umpire/movement/courses.hpp"
#include "rules/umpire/movement/long_marches.hpp"
#include "rules/umpire/movement/march.hpp"
#include "rules/umpire/recon/scouting.hpp"

namespace vedette {
namespace {

/// The units of other sides that each viewer sights in its new contacts, found when first wanted.
class NewSightings {
 public:
  /// A viewer's contact is new if its id is above that viewer's `last_old`.
  NewSightings(const ResolutionContext& context, const std::vector<ContactId>& last_old)
      : context_(context), last_old_(last_old) {}

  const std::vector<UnitIndex>& of(Viewer viewer) {
    const auto [found, is_new] = by_viewer_.try_emplace(viewer);
    if (!is_new) return found->second;
    const Truth& truth = context_.truth();
    const auto contacts = context_.outbox.known_to(viewer).contacts();
    for (auto entry = contacts.from(last_old_[viewer] + 1); entry != contacts.end(); ++entry) {
      for (const UnitIndex unit :
           truth.observations().units_apparently_at(viewer, context_.spot_of(entry->at()))) {
        if (truth.counter(unit).side != context_.side_of(viewer) &&
            truth.observations().perception(viewer, unit).is_sighted())
          found->second.push_back(unit);
      }
    }
    return found->second;
  }

 private:
  const ResolutionContext& context_;
  const std::vector<ContactId>& last_old_;
  std::map<Viewer, std::vector<UnitIndex>> by_viewer_;
};

/// Whether the party itself sights a new contact and must halt for it, by its orders or by a rule.
bool halts_for_new_contact(const ResolutionContext& context, const Party& party,
                           NewSightings& sightings) {
  const Truth& truth = context.truth();
  const auto has_orders = [&](UnitIndex unit) {
    return truth.counter(unit).standing.halt_on_contact;
  };
  const bool is_wary = std::ranges::any_of(party.units, has_orders);
  if (!is_wary && !party.marching && !context.book().has<effect::Halts>()) return false;

  const SideIndex side = truth.counter(party.units.front()).side;
  for (const UnitIndex target : sightings.of(truth.viewer_of(party.units.front()))) {
    const bool stops_a_march =
        party.marching && !context.scenario().are_friends(side, truth.counter(target).side);
    const auto halts_for_it = [&](UnitIndex unit) {
      return truth.observations().look(unit, target).is_sighted() &&
             (is_wary || stops_a_march ||
              context.book().last<effect::Halts>(truth.situation(unit, target)));
    };
    if (std::ranges::any_of(party.units, halts_for_it)) return true;
  }
  return false;
}

/// Opportunity fire. Each unit with that standing order fires at the first place, in map order,
/// where its side observes a mover.
std::vector<Attack> opportunities(const ResolutionContext& context,
                                  std::span<const Party> parties) {
  const Truth& truth = context.truth();
  if (!truth.has_opportunity_fire()) return {};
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

void halt_for_standing_orders(const ResolutionContext& context, std::span<Party> parties,
                              std::span<const Attack> fire,
                              const std::vector<ContactId>& last_old) {
  const Truth& truth = context.truth();
  std::set<UnitIndex> under_fire;
  for (const Attack& attack : fire) under_fire.insert(attack.only.begin(), attack.only.end());
  const auto is_under_fire = [&](UnitIndex unit) { return under_fire.contains(unit); };

  NewSightings sightings(context, last_old);
  std::vector<Halt> halts;
  for (Party& party : parties) {
    if (party.is_done() && !party.marching) continue;
    const Viewer viewer = truth.viewer_of(party.units.front());
    const bool fired_on = std::ranges::any_of(party.units, is_under_fire);
    const bool has_met = party.blocked || party.halted || fired_on ||
                         (viewer != no_viewer && halts_for_new_contact(context, party, sightings));
    if (has_met && party.marching) end_marches(context, party.units, v1::MARCH_END_MET);
    if (!has_met || party.is_done()) continue;
    party.halted = true;
    halts.push_back({party.units,
                     party.next().to,
                     fired_on ? v1::HALT_CAUSE_UNDER_FIRE : v1::HALT_CAUSE_NEW_CONTACT,
                     {}});
  }
  context.disclosure.halt(halts);
}

/// Returns the parties that took a stride or tried to.
std::vector<Party> march(const ResolutionContext& context, std::span<const v1::Move> moves) {
  if (moves.empty()) return {};
  std::vector<Party> parties;
  for (const v1::Move& move : moves) {
    std::vector<Spot> path;
    for (const v1::Place& place : move.path()) path.push_back(context.spot_of(place));
    parties.push_back(
        party_along(context.truth(), context.units_named(move.units()), path, move.off_road()));
    parties.back().marching =
        context.facts().has_marchers() && context.facts().unit(move.units(0))->has_march();
    if (move.has_facing()) parties.back().facing = facing_of(move.facing());
  }
  // A model that only turns on the spot is done already.
  come_to_rest(context, parties);

  std::vector<ContactId> last_old(context.scenario().seat_count());
  std::vector<Party> done;
  while (!parties.empty()) {
    for (const Viewer viewer : context.truth().viewers()) {
      last_old[viewer] = context.outbox.known_to(viewer).last_contact_id();
    }
    std::vector<Attack> fire = opportunities(context, step_together(context, parties));
    drop_those_that_falter(context, fire);
    halt_for_standing_orders(context, parties, fire, last_old);
    fight(context, std::move(fire));
    std::ranges::move(come_to_rest(context, parties), std::back_inserter(done));
  }
  return done;
}

void tell_of_cost(const ResolutionContext& context, const Party& party) {
  const Truth& truth = context.truth();
  if (party.strides_taken == 0 || truth.is_patrol(party.units.front())) return;
  Movement cost;
  for (const Stride& stride : std::span(party.path).first(party.strides_taken))
    cost = cost + stride.cost;
  v1::Event event;
  v1::PathTaken& path = *event.mutable_path_taken();
  for (const UnitIndex unit : party.units) path.add_units(truth.card(unit).id);
  *path.mutable_from() = place_of(truth.board(), party.start);
  *path.mutable_to() = place_of(truth.board(), party.path[party.strides_taken - 1].to);
  path.set_cost(cost.points());
  path.set_movement_left(party.movement_left.points());
  context.outbox.to_viewer_and_referee(truth.viewer_of(party.units.front()), event);
}

}  // namespace

void make_moves(const ResolutionContext& context, std::span<const v1::Move> moves) {
  std::vector<Party> done = march(context, moves);
  if (context.scenario().public_rules.free_play) {
    for (const Party& party : done) tell_of_cost(context, party);
  }
  if (context.book().rules.empty()) return;
  std::ranges::move(march(context, charge_on(context, done)), std::back_inserter(done));
  push_back(context, done);
}

}  // namespace vedette
