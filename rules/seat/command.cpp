#include "rules/seat/command.hpp"

#include <set>

#include "rules/seat/wire.hpp"

namespace vedette {
namespace {

/// For mandatory combat alone, a fieldwork is cover (8.4.0). One shows as a marker, or else by
/// keeping an observed stack from being examined.
bool must_be_attacked(const Command& command, const v1::Contact& contact) {
  const auto is_dug_in = [](const v1::SeenUnit& unit) {
    return marker_names().set_of(unit.markers()).has(Marker::fieldwork);
  };
  const TerrainSet terrain = command.theatre.map.terrain_at(command.hex_of(contact.at()));
  return contact.observed() && contact.has_contents() && !command.holds_friends(contact.at()) &&
         !terrain.any_of(command.theatre.cover) &&
         std::ranges::none_of(contact.contents().units(), is_dug_in);
}

}  // namespace

Hex Command::hex_of(const v1::Place& place) const {
  return hex_at(grid(), place).value();
}

bool Command::phase_allows(Activity activity) const {
  return !is_deploying() &&
         theatre.phases.at(knowledge.turn().phase_index()).activities.has(activity);
}

bool Command::plays_this_phase() const {
  const std::string& active = knowledge.turn().side();
  return !seat.is_referee() && (active.empty() || active == seat.side);
}

bool Command::is_awaited() const {
  if (knowledge.result()) return false;
  if (seat.is_referee()) {
    return knowledge.desk().review() == v1::REVIEW_WAITING || !knowledge.desk().pending().empty();
  }
  return plays_this_phase() && !knowledge.turn().paused() && !knowledge.is_ready(seat.name);
}

bool Command::commands(const v1::Unit& unit) const {
  return seat.name == (unit.commander().empty() ? unit.side() : unit.commander());
}

bool Command::holds_friends(const v1::Place& place) const {
  const v1::Contact* contact = knowledge.contact_at(place);
  return contact != nullptr ? theatre.are_friends(seat.side, side_of(*contact))
                            : !knowledge.units_at(place).empty();
}

std::size_t Command::crowd_at(const v1::Place& place, const Strings& apart_from) const {
  std::set<std::string> crowd;
  for (const v1::Unit* unit : knowledge.units_at(place)) crowd.insert(unit->id());
  for (const v1::SealedOrder& sealed : knowledge.sealed()) {
    if (!sealed.order().has_move()) continue;
    const v1::Move& move = sealed.order().move();
    for (const std::string& id : move.units()) crowd.erase(id);
    if (move.path().rbegin()->hex() != place.hex()) continue;
    crowd.insert(move.units().begin(), move.units().end());
  }
  for (const std::string& id : apart_from) crowd.erase(id);
  return crowd.size();
}

std::vector<const v1::Unit*> Command::attackers_at(const v1::Place& stack) const {
  std::vector<const v1::Unit*> units = knowledge.units_at(stack);
  std::erase_if(units, [&](const v1::Unit* unit) {
    return !commands(*unit) || unit->dummy() || knowledge.has_sealed_order(unit->id()) ||
           has_marker(*unit, attack_markers | MarkerSet{Marker::fought, Marker::engaged});
  });
  return units;
}

bool Command::has_sealed_attack_from(const v1::Place& stack) const {
  return std::ranges::any_of(knowledge.sealed(), [&](const v1::SealedOrder& sealed) {
    return sealed.order().declare_attack().stack().hex() == stack.hex() &&
           sealed.seat() == seat.name;
  });
}

std::vector<v1::Place> Command::mandatory_targets(const v1::Place& stack) const {
  std::vector<v1::Place> targets;
  if (!theatre.mandatory_combat) return targets;
  for (const Hex direction : hex_directions) {
    const Hex hex = hex_of(stack) + direction;
    if (!grid().contains(hex)) continue;
    const v1::Contact* contact = knowledge.contact_at(place_of(grid(), hex));
    if (contact != nullptr && must_be_attacked(*this, *contact)) targets.push_back(contact->at());
  }
  return targets;
}

bool Command::owes_attacks_now() const {
  return theatre.mandatory_combat && plays_this_phase() && phase_allows(Activity::declare_attack) &&
         phase_allows(Activity::assault);
}

std::vector<v1::DeclareAttack> Command::mandatory_attacks() const {
  if (!owes_attacks_now()) return {};
  std::map<Hex, Hex> targets;
  for (const auto& [id, contact] : knowledge.contacts()) {
    if (!must_be_attacked(*this, contact)) continue;
    const Hex target = hex_of(contact.at());
    for (const Hex direction : hex_directions) targets.try_emplace(target + direction, target);
  }
  std::vector<v1::DeclareAttack> attacks;
  for (const auto& [hex, target] : targets) {
    if (!grid().contains(hex)) continue;
    const v1::Place stack = place_of(grid(), hex);
    if (attackers_at(stack).empty() || has_sealed_attack_from(stack)) continue;
    *attacks.emplace_back().mutable_stack() = stack;
    *attacks.back().mutable_target() = place_of(grid(), target);
  }
  return attacks;
}

bool has_marker(const v1::Unit& unit, MarkerSet markers) {
  return marker_names().set_of(unit.markers()).any_of(markers);
}

const std::string& side_of(const v1::Contact& contact) {
  return contact.has_top() ? contact.top().side() : contact.contents().side();
}

}  // namespace vedette
