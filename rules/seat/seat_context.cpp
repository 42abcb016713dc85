#include "rules/seat/seat_context.hpp"

#include <set>

#include "rules/seat/checks/partial_checks.hpp"
#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

/// A fieldwork counts as cover for mandatory combat only (8.4.0). The seat knows of one from its
/// marker, or because an observed stack cannot be examined.
bool must_be_attacked(const SeatContext& context, const KnownContact& contact) {
  const auto is_dug_in = [](const v1::SeenUnit& unit) {
    return marker_names().set_of(unit.markers()).has(Marker::fieldwork);
  };
  const TerrainSet terrain = context.board().terrain_at(context.spot_of(contact.at()));
  return contact.observed() && contact.has_contents() && !context.holds_friends(contact.at()) &&
         !terrain.any_of(context.public_rules.cover) &&
         std::ranges::none_of(contact.units(), is_dug_in);
}

/// Where the unit will be once the sealed moves are made.
Place destination_of(const Knowledge& knowledge, const KnownUnit& unit) {
  Place place = unit.at();
  for (const v1::SealedOrder* sealed : knowledge.sealed().naming(unit.id())) {
    const v1::Move& move = sealed->order().move();
    if (!move.path().empty()) place = *move.path().rbegin();
  }
  return place;
}

}  // namespace

std::string SeatContext::label(const v1::Place& place) const {
  return label_of(board(), place);
}

Stand SeatContext::stand_of(const Strings& ids) const {
  Stand stand{spot_of(knowledge.unit(ids[0])->at())};
  for (const std::string& id : ids) stand.include(vedette::stand_of(board(), *knowledge.unit(id)));
  return stand;
}

Mobility SeatContext::mobility_of(const Strings& ids, bool off_road) const {
  Mobility mobility{{}, off_road};
  for (const std::string& id : ids) mobility.add(traits_of(*knowledge.unit(id)));
  return mobility;
}

TraitSet SeatContext::traits_of(const KnownUnit& unit) const {
  TraitSet traits;
  for (const std::string& name : unit.traits()) {
    const auto found = std::ranges::find(public_rules.traits, name);
    if (found != public_rules.traits.end())
      traits.add(static_cast<Trait>(found - public_rules.traits.begin()));
  }
  return traits;
}

CloudCover SeatContext::clouds() const {
  std::vector<Cloud> seen;
  for (const v1::Cloud& cloud : knowledge.clouds().clouds()) seen.push_back(cloud_in(cloud));
  return CloudCover(std::move(seen));
}

bool SeatContext::is_colleague(const KnownContact& contact) const {
  return public_rules.couriers && side_of(contact) == seat.side;
}

bool SeatContext::is_friend(const KnownContact& contact) const {
  return public_rules.are_friends(side_of(contact), seat.side);
}

const KnownContact* SeatContext::stranger_at(Place place) const {
  const KnownContact* contact = knowledge.contact_at(place);
  return contact == nullptr || is_colleague(*contact) ? nullptr : contact;
}

bool SeatContext::is_barred(const Stand& from, Spot to) const {
  if (!board().is_table()) return stranger_at(Place(board(), to)) != nullptr;
  const Length reach = distance(from.at.point(), to.point()) + board().table().gauge.stride;
  return std::ranges::any_of(contacts_within(reach, from), [&](const KnownContact* contact) {
    return first_contact(from.disc(), to.point(), vedette::stand_of(board(), *contact).disc())
        .has_value();
  });
}

std::vector<const KnownContact*> SeatContext::contacts_within(Length range,
                                                              const Stand& stand) const {
  std::vector<const KnownContact*> found = knowledge.contacts_near(
      board(), stand.at, range + (stand.base + knowledge.largest_base()) / 2);
  std::erase_if(found, [&](const KnownContact* contact) {
    return is_colleague(*contact) ||
           !board().are_within(range, stand, vedette::stand_of(board(), *contact));
  });
  return found;
}

std::vector<Place> SeatContext::neighbours_of(Place stack) const {
  std::vector<Place> places;
  Stand stand{spot_of(stack)};
  if (!board().is_table()) {
    for (const Spot spot : board().steps_from(stand.at)) places.emplace_back(board(), spot);
    return places;
  }
  for (const KnownUnit* unit : knowledge.units_at(stack)) {
    stand.include(vedette::stand_of(board(), *unit));
  }
  for (const KnownContact* contact : contacts_within(board().table().gauge.contact, stand)) {
    if (contact->observed() && !same_place(contact->at(), stack)) places.push_back(contact->at());
  }
  return places;
}

Counter SeatContext::counter_of(const KnownUnit& unit) const {
  Counter counter;
  counter.at = spot_of(unit.at());
  counter.traits = traits_of(unit);
  counter.markers = unit.markers_among(public_rules.book.markers);
  counter.movement_left = Movement::from_points(unit.movement_left());
  counter.figure = figure_of(unit);
  return counter;
}

bool SeatContext::phase_allows(Activity activity) const {
  return !is_deploying() &&
         public_rules.phases.at(knowledge.turn().phase_index()).activities.has(activity);
}

bool SeatContext::is_time_to_march() const {
  if (phase_allows(Activity::move)) return true;
  const std::vector<Phase>& phases = public_rules.phases;
  const auto has_movement = [](const Phase& phase) { return phase.activities.has(Activity::move); };
  if (!public_rules.free_play || is_deploying() || std::ranges::any_of(phases, has_movement))
    return false;
  // Only their names say what is done in the players' own phases.
  const auto named = std::ranges::find_if(phases, [](const Phase& phase) {
    return ("-" + phase.name).find("-mov") != std::string::npos;
  });
  return knowledge.turn().phase_index() == (named == phases.end() ? 0 : named - phases.begin());
}

bool SeatContext::plays_this_phase() const {
  const std::string& active = knowledge.turn().side();
  return !seat.is_referee() && (active.empty() || active == seat.side) &&
         !knowledge.has_resigned(seat.side) && !knowledge.has_retired(seat.name);
}

bool SeatContext::is_awaited() const {
  if (knowledge.result()) return false;
  if (seat.is_referee()) {
    return knowledge.desk().review() == v1::REVIEW_WAITING || !knowledge.desk().pending().empty();
  }
  return plays_this_phase() && !knowledge.turn().paused() && !knowledge.is_ready(seat.name) &&
         knowledge.waits_until(seat.name) == 0;
}

bool SeatContext::commands(const KnownUnit& unit) const {
  return seat.name == (unit.commander().empty() ? unit.side() : unit.commander());
}

bool SeatContext::holds_friends(Place place) const {
  const KnownContact* contact = knowledge.contact_at(place);
  return contact != nullptr ? public_rules.are_friends(seat.side, side_of(*contact))
                            : !knowledge.units_at(place).empty();
}

std::size_t SeatContext::crowd_at(Place place, const Strings& ids) const {
  const Stand arriving = stand_of(ids).moved_to(spot_of(place));
  const auto is_in_the_way = [&](const KnownUnit& unit, Place at) {
    if (!board().is_table()) return same_place(at, place);
    return board().overlap(arriving, {spot_of(at), length_of(unit.base())});
  };
  const Length reach = (arriving.base + knowledge.largest_base()) / 2;
  std::vector<const KnownUnit*> crowd = knowledge.units_near(board(), arriving.at, reach);
  for (const v1::SealedOrder* sealed :
       knowledge.sealed().moves_ending_near(board(), arriving.at, reach)) {
    for (const std::string& id : sealed->order().move().units())
      crowd.push_back(knowledge.unit(id));
  }
  std::ranges::sort(crowd);
  crowd.erase(std::ranges::unique(crowd).begin(), crowd.end());
  std::erase_if(crowd, [&](const KnownUnit* unit) {
    return unit == nullptr || !is_in_the_way(*unit, destination_of(knowledge, *unit)) ||
           std::ranges::find(ids, unit->id()) != ids.end();
  });
  return crowd.size();
}

std::vector<const KnownUnit*> SeatContext::attackers_at(Place stack) const {
  std::vector<const KnownUnit*> units = knowledge.units_at(stack);
  std::erase_if(units, [&](const KnownUnit* unit) {
    return !commands(*unit) || unit->dummy() ||
           check_allowed(*this, *unit, Activity::declare_attack) ||
           knowledge.has_sealed_order(unit->id()) ||
           has_marker(*unit, attack_markers | MarkerSet{Marker::fought, Marker::engaged});
  });
  return units;
}

bool SeatContext::has_sealed_attack_from(Place stack) const {
  return !knowledge.sealed().all().empty() &&
         std::ranges::count(knowledge.sealed().attacks_from(stack), seat.name,
                            &v1::SealedOrder::seat) > 0;
}

std::vector<Place> SeatContext::mandatory_targets(Place stack) const {
  std::vector<Place> targets;
  if (!public_rules.mandatory_combat) return targets;
  for (const Place place : neighbours_of(stack)) {
    const KnownContact* contact = knowledge.contact_at(place);
    if (contact != nullptr && must_be_attacked(*this, *contact)) targets.push_back(contact->at());
  }
  return targets;
}

bool SeatContext::owes_attacks_now() const {
  return public_rules.mandatory_combat && plays_this_phase() &&
         phase_allows(Activity::declare_attack) && phase_allows(Activity::assault);
}

bool SeatContext::owes_an_attack_from(Place stack) const {
  return owes_attacks_now() && !mandatory_targets(stack).empty() && !attackers_at(stack).empty() &&
         !has_sealed_attack_from(stack);
}

std::vector<v1::DeclareAttack> SeatContext::mandatory_attacks() const {
  if (!owes_attacks_now()) return {};
  std::set<Spot> stacks;
  for (const KnownUnit& unit : knowledge.units()) stacks.insert(spot_of(unit.at()));
  std::vector<v1::DeclareAttack> attacks;
  for (const Spot spot : stacks) {
    const Place stack = Place(board(), spot);
    if (!owes_an_attack_from(stack)) continue;
    *attacks.emplace_back().mutable_stack() = stack.message();
    *attacks.back().mutable_target() = mandatory_targets(stack).front().message();
  }
  return attacks;
}

v1::Order SeatContext::finishing_order() const {
  v1::Order order;
  const std::vector<v1::DeclareAttack> owed = mandatory_attacks();
  if (owed.empty()) {
    order.mutable_end_phase();
  } else {
    *order.mutable_declare_attack() = owed.front();
  }
  return order;
}

bool is_free_action(const Rulebook& book, const v1::Order& order) {
  const Action* action = order.has_act() ? book.find_action(order.act().action()) : nullptr;
  return action != nullptr && action->spends == Cost::nothing;
}

bool has_marker(const KnownUnit& unit, MarkerSet markers) {
  return unit.markers_among(marker_names()).any_of(markers);
}

const std::string& side_of(const v1::Contact& contact) {
  if (contact.has_estimate()) return contact.estimate().side();
  return contact.has_top() ? contact.top().side() : contact.contents().side();
}

}  // namespace vedette
