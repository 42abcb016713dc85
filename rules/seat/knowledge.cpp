#include "rules/seat/knowledge.hpp"

#include <algorithm>

namespace vedette {

Knowledge::Knowledge(const v1::Snapshot& snapshot)
    : sequence_(snapshot.sequence()),
      turn_(snapshot.turn()),
      units_(snapshot.units().begin(), snapshot.units().end()),
      last_contact_id_(snapshot.last_contact_id()) {
  if (snapshot.has_result()) result_ = snapshot.result();
  for (const v1::Unit& each : units_) unit_by_id_.emplace(each.id(), unit_by_id_.size());
  for (const v1::Contact& contact : snapshot.contacts()) add_contact(contact);
  for (const v1::LastKnown& mark : snapshot.last_known()) add_last_known(mark);
}

void Knowledge::apply(const v1::Update& update) {
  if (update.sequence() <= sequence_) return;
  for (const v1::Event& event : update.events()) apply(event);
  sequence_ = update.sequence();
}

void Knowledge::apply(const v1::Event& event) {
  switch (event.kind_case()) {
    case v1::Event::kUnitMoved: on(event.unit_moved()); break;
    case v1::Event::kUnitChanged: on(event.unit_changed()); break;
    case v1::Event::kUnitDestroyed: on(event.unit_destroyed()); break;
    case v1::Event::kContactMoved: on(event.contact_moved()); break;
    case v1::Event::kContactLost: on(event.contact_lost()); break;
    case v1::Event::kLastKnownCleared: on(event.last_known_cleared()); break;
    case v1::Event::kContactFound:
      add_contact(event.contact_found().contact());
      last_contact_id_ = event.contact_found().contact().id();
      break;
    case v1::Event::kContactChanged:
      take_contact(event.contact_changed().contact().id());
      add_contact(event.contact_changed().contact());
      break;
    case v1::Event::kPhaseBegan: turn_ = event.phase_began(); break;
    case v1::Event::kGameEnded: result_ = event.game_ended(); break;
    case v1::Event::kMoveHalted:
    case v1::Event::KIND_NOT_SET: break;
  }
}

v1::Snapshot Knowledge::snapshot() const {
  v1::Snapshot snapshot;
  snapshot.set_sequence(sequence_);
  *snapshot.mutable_turn() = turn_;
  if (result_) *snapshot.mutable_result() = *result_;
  snapshot.mutable_units()->Assign(units_.begin(), units_.end());
  for (const auto& [id, contact] : contacts_) *snapshot.add_contacts() = contact;
  for (const auto& [id, mark] : last_known_) *snapshot.add_last_known() = mark;
  snapshot.set_last_contact_id(last_contact_id_);
  return snapshot;
}

const v1::Unit* Knowledge::unit(const std::string& id) const {
  const auto found = unit_by_id_.find(id);
  return found == unit_by_id_.end() ? nullptr : &units_[found->second];
}

const v1::Contact* Knowledge::contact_at(const v1::Place& place) const {
  const auto found = contact_by_hex_.find(place.hex());
  return found == contact_by_hex_.end() ? nullptr : &contacts_.at(found->second);
}

std::vector<const v1::Unit*> Knowledge::units_at(const v1::Place& place) const {
  std::vector<const v1::Unit*> stack;
  for (const v1::Unit& each : units_) {
    if (each.at().hex() == place.hex()) stack.push_back(&each);
  }
  return stack;
}

std::vector<ContactId> Knowledge::last_known_at(const v1::Place& place) const {
  std::vector<ContactId> ids;
  const auto [begin, end] = last_known_by_hex_.equal_range(place.hex());
  for (auto entry = begin; entry != end; ++entry) ids.push_back(entry->second);
  std::ranges::sort(ids);
  return ids;
}

void Knowledge::add_contact(v1::Contact contact) {
  const ContactId id = contact.id();
  contact_by_hex_[contact.at().hex()] = id;
  contacts_[id] = std::move(contact);
}

v1::Contact Knowledge::take_contact(ContactId id) {
  v1::Contact contact = std::move(contacts_.at(id));
  contacts_.erase(id);
  contact_by_hex_.erase(contact.at().hex());
  return contact;
}

void Knowledge::add_last_known(v1::LastKnown mark) {
  const ContactId id = mark.contact().id();
  last_known_by_hex_.emplace(mark.contact().at().hex(), id);
  last_known_[id] = std::move(mark);
}

void Knowledge::on(const v1::UnitMoved& event) {
  v1::Unit& moved = units_[unit_by_id_.at(event.id())];
  *moved.mutable_at() = event.to();
  moved.set_movement_left(event.movement_left());
}

void Knowledge::on(const v1::UnitChanged& event) {
  v1::Unit& changed = units_[unit_by_id_.at(event.id())];
  *changed.mutable_markers() = event.markers();
  changed.set_movement_left(event.movement_left());
  changed.set_top_rank(event.top_rank());
  changed.clear_target();
  if (event.has_target()) *changed.mutable_target() = event.target();
}

void Knowledge::on(const v1::UnitDestroyed& event) {
  const std::size_t index = unit_by_id_.at(event.id());
  units_.erase(units_.begin() + static_cast<std::ptrdiff_t>(index));
  unit_by_id_.erase(event.id());
  for (auto& [id, later] : unit_by_id_) later -= later > index ? 1 : 0;
}

void Knowledge::on(const v1::ContactMoved& event) {
  v1::Contact contact = take_contact(event.id());
  *contact.mutable_at() = event.to();
  add_contact(std::move(contact));
}

void Knowledge::on(const v1::ContactLost& event) {
  v1::LastKnown mark;
  *mark.mutable_contact() = take_contact(event.id());
  if (event.fate() != v1::FATE_OUT_OF_SIGHT) return;
  mark.set_turn(event.turn());
  mark.set_seen_leaving(event.seen_leaving());
  add_last_known(std::move(mark));
}

void Knowledge::on(const v1::LastKnownCleared& event) {
  auto entry =
      last_known_by_hex_.equal_range(last_known_.at(event.id()).contact().at().hex()).first;
  while (entry->second != event.id()) ++entry;
  last_known_by_hex_.erase(entry);
  last_known_.erase(event.id());
}

}  // namespace vedette
