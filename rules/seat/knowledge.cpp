// Folds events into what a seat knows. The look-ups are in knowledge_lookups.cpp.

#include "rules/seat/knowledge.hpp"

#include <algorithm>
#include <stdexcept>

#include "rules/seat/desk_notes.hpp"
#include "rules/seat/hazards.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette {
namespace {

constexpr std::size_t longest_log = 200;
constexpr std::size_t most_edits = 20;

/// Reuses the hex label's string. Plain assignment would free it and allocate another.
void move_to(v1::Place& place, const v1::Place& to) {
  if (to.has_hex()) {
    place.set_hex(to.hex());
  } else {
    place = to;
  }
}

const v1::Hazard* address_of(const v1::Hazard& hazard) {
  return &hazard;
}

}  // namespace

Knowledge::Knowledge(const v1::Snapshot& snapshot)
    : sequence_(snapshot.sequence()),
      turn_(snapshot.turn()),
      units_(snapshot.units().begin(), snapshot.units().end()),
      last_contact_id_(snapshot.last_contact_id()),
      ready_(snapshot.ready().begin(), snapshot.ready().end()),
      losses_(snapshot.losses().begin(), snapshot.losses().end()),
      log_(snapshot.log().begin(), snapshot.log().end()),
      consents_(snapshot.consents().begin(), snapshot.consents().end()),
      desk_(snapshot.desk()),
      looks_(snapshot.looks().begin(), snapshot.looks().end()),
      hazards_(snapshot.hazards().begin(), snapshot.hazards().end()),
      edits_(snapshot.edits().begin(), snapshot.edits().end()),
      waiting_(snapshot.waiting().begin(), snapshot.waiting().end()),
      post_(snapshot) {
  *clouds_.mutable_clouds() = snapshot.clouds();
  if (snapshot.has_result()) result_ = snapshot.result();
  for (std::uint32_t index = 0; index < units_.size(); ++index) {
    unit_by_id_.add(units_[index].id(), index);
    index_unit(index);
  }
  for (const v1::Contact& contact : snapshot.contacts()) add_contact(contact);
  for (const v1::LastKnown& mark : snapshot.last_known()) add_last_known(mark);
  for (const v1::SealedOrder& each : snapshot.sealed()) sealed_.add(each);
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
    case v1::Event::kPhaseBegan:
      turn_ = event.phase_began();
      ready_.clear();
      edits_.clear();
      break;
    case v1::Event::kUnitPlaced: place_unit(event.unit_placed()); break;
    case v1::Event::kUnitRemoved: remove_unit(event.unit_removed()); break;
    case v1::Event::kUnitHit: on(event.unit_hit()); break;
    case v1::Event::kTurnChanged: turn_ = event.turn_changed(); break;
    case v1::Event::kSeatReady: ready_.push_back(event.seat_ready()); break;
    case v1::Event::kOrderSealed: sealed_.add(event.order_sealed()); break;
    case v1::Event::kOrderUnsealed:
      sealed_.remove(event.order_unsealed().seat(), event.order_unsealed().order_id());
      break;
    case v1::Event::kNotice: on(event.notice()); break;
    case v1::Event::kConsentChanged: on(event.consent_changed()); break;
    case v1::Event::kReset: reset(event.reset()); break;
    case v1::Event::kDeskChanged: desk_ = event.desk_changed(); break;
    case v1::Event::kNotesChanged: amend(desk_, event.notes_changed()); break;
    case v1::Event::kCloudsChanged: clouds_ = event.clouds_changed(); break;
    case v1::Event::kLooksChanged: on(event.looks_changed()); break;
    case v1::Event::kGameEnded: result_ = event.game_ended(); break;
    case v1::Event::kHazardPlaced: place_hazard(event.hazard_placed()); break;
    case v1::Event::kHazardRemoved: remove_hazard(event.hazard_removed()); break;
    case v1::Event::kEdited: add_edit(event.edited()); break;
    case v1::Event::kEditUndone: undo_edit(event.edit_undone()); break;
    case v1::Event::kMarchChanged: on(event.march_changed()); break;
    case v1::Event::kWaitingChanged: on(event.waiting_changed()); break;
    case v1::Event::kLetterFiled: post_.on(event.letter_filed()); break;
    case v1::Event::kEnclosureRead: post_.on(event.enclosure_read()); break;
    case v1::Event::kStaffChanged: post_.on(event.staff_changed()); break;
    case v1::Event::kCourierChanged: post_.on(event.courier_changed()); break;
    case v1::Event::kCourierRode: post_.on(event.courier_rode()); break;
    case v1::Event::kCourierGone: post_.on(event.courier_gone()); break;
    case v1::Event::kMoveHalted:
    case v1::Event::kPathTaken:
    case v1::Event::kEngagementSettled:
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
  snapshot.mutable_ready()->Assign(ready_.begin(), ready_.end());
  snapshot.mutable_sealed()->Assign(sealed_.all().begin(), sealed_.all().end());
  snapshot.mutable_losses()->Assign(losses_.begin(), losses_.end());
  snapshot.mutable_log()->Assign(log_.begin(), log_.end());
  snapshot.mutable_consents()->Assign(consents_.begin(), consents_.end());
  *snapshot.mutable_clouds() = clouds_.clouds();
  snapshot.mutable_looks()->Assign(looks_.begin(), looks_.end());
  snapshot.mutable_hazards()->Assign(hazards_.begin(), hazards_.end());
  snapshot.mutable_edits()->Assign(edits_.begin(), edits_.end());
  snapshot.mutable_waiting()->Assign(waiting_.begin(), waiting_.end());
  post_.write(snapshot);
  if (desk_.ByteSizeLong() > 0) *snapshot.mutable_desk() = desk_;
  return snapshot;
}

std::uint32_t Knowledge::index_of(const std::string& id) const {
  const auto found = find_index(id);
  if (!found) throw std::out_of_range("there is no such unit");
  return *found;
}

void Knowledge::index_unit(std::uint32_t index) {
  const v1::Unit& unit = units_[index];
  if (unit.arrives() == 0) unit_by_place_.add(unit.at(), index);
  if (unit.has_target()) attackers_.insert(index);
  largest_base_ = std::max(largest_base_, length_of(unit.base()));
}

void Knowledge::unindex_unit(std::uint32_t index) {
  unit_by_place_.remove(units_[index].at(), index);
  attackers_.erase(index);
}

/// When stacks move at once, one may enter a place before the event that moves another out of it.
void Knowledge::index_contact(const v1::Contact& contact) {
  if (const v1::Contact* leaving = contact_at(contact.at()))
    contact_by_place_.remove(contact.at(), leaving->id());
  contact_by_place_.add(contact.at(), contact.id());
}

void Knowledge::place_unit(const v1::Unit& placed) {
  if (unit(placed.id()) == nullptr) {
    unit_by_id_.add(placed.id(), static_cast<std::uint32_t>(units_.size()));
    units_.emplace_back().set_id(placed.id());
  }
  const std::uint32_t index = index_of(placed.id());
  unindex_unit(index);
  units_[index] = placed;
  index_unit(index);
}

void Knowledge::remove_unit(const std::string& id) {
  const std::uint32_t index = index_of(id);
  unindex_unit(index);
  unit_by_id_.remove(id, index);
  units_.erase(units_.begin() + index);
  unit_by_id_.close_gap(index);
  unit_by_place_.close_gap(index);
  for (const std::uint32_t each : std::exchange(attackers_, {}))
    attackers_.insert(attackers_.end(), each > index ? each - 1 : each);
}

void Knowledge::add_losses(const v1::Unit& unit, std::uint32_t strength) {
  if (strength == 0) return;
  const auto found = std::ranges::find(losses_, unit.side(), &v1::Losses::side);
  v1::Losses& losses = found == losses_.end() ? losses_.emplace_back() : *found;
  losses.set_side(unit.side());
  losses.set_strength(losses.strength() + strength);
}

void Knowledge::reset(const v1::Snapshot& snapshot) {
  Knowledge earlier(snapshot);
  earlier.sequence_ = sequence_;
  earlier.log_ = std::move(log_);
  earlier.consents_ = std::move(consents_);
  *this = std::move(earlier);
}

void Knowledge::note_bases(const v1::Contact& contact) {
  for (const v1::SeenUnit& unit : contact.contents().units())
    largest_base_ = std::max(largest_base_, length_of(unit.base()));
}

void Knowledge::add_contact(v1::Contact contact) {
  const ContactId id = contact.id();
  note_bases(contact);
  index_contact(contacts_[id] = std::move(contact));
}

v1::Contact Knowledge::take_contact(ContactId id) {
  v1::Contact contact = std::move(contacts_.at(id));
  contacts_.erase(id);
  contact_by_place_.remove(contact.at(), id);
  return contact;
}

void Knowledge::add_last_known(v1::LastKnown mark) {
  const ContactId id = mark.contact().id();
  note_bases(mark.contact());
  last_known_by_place_.add(mark.contact().at(), id);
  last_known_[id] = std::move(mark);
}

void Knowledge::place_hazard(const v1::Hazard& hazard) {
  const auto known = std::ranges::find(hazards_, find_hazard(hazards_, hazard), address_of);
  (known == hazards_.end() ? hazards_.emplace_back() : *known) = hazard;
}

void Knowledge::remove_hazard(const v1::Hazard& hazard) {
  const auto known = std::ranges::find(hazards_, find_hazard(hazards_, hazard), address_of);
  if (known != hazards_.end()) hazards_.erase(known);
}

void Knowledge::add_edit(const v1::Edit& edit) {
  edits_.push_back(edit);
  if (edits_.size() > most_edits) edits_.pop_front();
}

void Knowledge::undo_edit(const v1::Edit& edit) {
  const auto last = std::ranges::find(edits_.rbegin(), edits_.rend(), edit.seat(), &v1::Edit::seat);
  if (last != edits_.rend()) edits_.erase(std::next(last).base());
  const auto losses = std::ranges::find(losses_, edit.side(), &v1::Losses::side);
  if (losses == losses_.end()) return;
  losses->set_strength(losses->strength() - std::min(losses->strength(), edit.loss()));
  if (losses->strength() == 0) losses_.erase(losses);
}

void Knowledge::on(const v1::UnitMoved& event) {
  const std::uint32_t index = index_of(event.id());
  v1::Unit& moved = units_[index];
  unindex_unit(index);
  move_to(*moved.mutable_at(), event.to());
  index_unit(index);
  moved.set_movement_left(event.movement_left());
}

void Knowledge::on(const v1::UnitChanged& event) {
  const std::uint32_t index = index_of(event.id());
  v1::Unit& changed = units_[index];
  *changed.mutable_markers() = event.markers();
  changed.set_movement_left(event.movement_left());
  changed.set_top_rank(event.top_rank());
  changed.set_attempts(event.attempts());
  changed.set_facing(event.facing());
  changed.set_stirred(event.stirred());
  changed.set_waypoint(event.waypoint());
  changed.clear_target();
  attackers_.erase(index);
  if (!event.has_target()) return;
  *changed.mutable_target() = event.target();
  attackers_.insert(index);
}

void Knowledge::on(const v1::UnitDestroyed& event) {
  const v1::Unit& destroyed = units_[index_of(event.id())];
  add_losses(destroyed, destroyed.strength());
  remove_unit(event.id());
}

void Knowledge::on(const v1::UnitHit& event) {
  v1::Unit& hit = units_[index_of(event.id())];
  add_losses(hit, event.loss());
  hit.set_strength(hit.strength() - event.loss());
}

void Knowledge::on(const v1::MarchChanged& event) {
  for (const std::string& id : event.units()) {
    v1::Unit& marcher = units_[index_of(id)];
    marcher.clear_march();
    if (event.has_march()) *marcher.mutable_march() = event.march();
  }
}

void Knowledge::on(const v1::Waiting& event) {
  std::erase_if(waiting_, [&](const v1::Waiting& each) { return each.seat() == event.seat(); });
  if (event.until() > 0) waiting_.push_back(event);
}

void Knowledge::on(const v1::Notice& event) {
  log_.push_back(event);
  if (log_.size() > longest_log) log_.pop_front();
}

void Knowledge::on(const v1::Consent& event) {
  std::erase_if(consents_, [&](const v1::Consent& each) { return each.side() == event.side(); });
  if (event.terms().consent()) consents_.push_back(event);
}

void Knowledge::on(const v1::Looks& event) {
  std::erase_if(looks_, [&](const v1::Looks& each) { return each.side() == event.side(); });
  if (event.left() > 0) looks_.push_back(event);
}

void Knowledge::on(const v1::ContactMoved& event) {
  v1::Contact& contact = contacts_.at(event.id());
  contact_by_place_.remove(contact.at(), event.id());
  move_to(*contact.mutable_at(), event.to());
  index_contact(contact);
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
  last_known_by_place_.remove(last_known_.at(event.id()).contact().at(), event.id());
  last_known_.erase(event.id());
}

}  // namespace vedette
