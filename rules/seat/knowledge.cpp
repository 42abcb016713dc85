// Folds events into what a seat knows. The look-ups are in knowledge_lookups.cpp.

#include "rules/seat/knowledge.hpp"

#include <algorithm>

#include "rules/seat/desk_notes.hpp"
#include "rules/seat/hazards.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_edits = 20;

const v1::Hazard* address_of(const v1::Hazard& hazard) {
  return &hazard;
}

}  // namespace

const std::optional<v1::Result> Knowledge::no_result;

Knowledge::Knowledge(const v1::Snapshot& snapshot)
    : sequence_(snapshot.sequence()),
      last_contact_id_(snapshot.last_contact_id()),
      ready_(snapshot.ready().begin(), snapshot.ready().end()),
      waiting_(snapshot.waiting().begin(), snapshot.waiting().end()),
      turn_(snapshot.turn()),
      units_(snapshot.units()),
      losses_(snapshot.losses().begin(), snapshot.losses().end()),
      consents_(snapshot.consents().begin(), snapshot.consents().end()),
      desk_(snapshot.desk()),
      looks_(snapshot.looks().begin(), snapshot.looks().end()),
      hazards_(snapshot.hazards().begin(), snapshot.hazards().end()),
      edits_(snapshot.edits().begin(), snapshot.edits().end()),
      post_(snapshot) {
  *clouds_.mutable_clouds() = snapshot.clouds();
  if (snapshot.has_result()) set_result(snapshot.result());
  // In order of id, so that each goes at the end.
  auto mark = snapshot.last_known().begin();
  const auto last_mark = snapshot.last_known().end();
  for (const v1::Contact& contact : snapshot.contacts()) {
    for (; mark != last_mark && mark->contact().id() < contact.id(); ++mark)
      contacts_.put(KnownContact(*mark));
    contacts_.put(KnownContact(contact));
  }
  for (; mark != last_mark; ++mark) contacts_.put(KnownContact(*mark));
  for (const v1::SealedOrder& each : snapshot.sealed()) sealed_.add(each);
  for (const v1::Notice& notice : snapshot.log()) log_.add(notice);
}

void Knowledge::apply(const v1::Update& update) {
  if (update.sequence() <= sequence_) return;
  for (const v1::Event& event : update.events()) apply(event);
  sequence_ = update.sequence();
}

void Knowledge::apply(const v1::Event& event) {
  switch (event.kind_case()) {
    case v1::Event::kUnitMoved:
      apply(packed::UnitMoved{event.unit_moved().id(), event.unit_moved().to(),
                              event.unit_moved().movement_left()});
      break;
    case v1::Event::kUnitChanged: on(event.unit_changed()); break;
    case v1::Event::kUnitDestroyed: on(event.unit_destroyed()); break;
    case v1::Event::kContactMoved:
      apply(packed::ContactMoved{event.contact_moved().id(), event.contact_moved().to()});
      break;
    case v1::Event::kContactLost: on(event.contact_lost()); break;
    case v1::Event::kLastKnownCleared:
      apply(packed::LastKnownCleared{event.last_known_cleared().id()});
      break;
    case v1::Event::kContactFound:
      apply(packed::ContactFound{KnownContact(event.contact_found().contact()), 0});
      break;
    case v1::Event::kContactChanged:
      apply(packed::ContactChanged{KnownContact(event.contact_changed().contact()), false});
      break;
    case v1::Event::kPhaseBegan:
      turn_ = event.phase_began();
      ready_.clear();
      edits_.clear();
      break;
    case v1::Event::kUnitPlaced: units_.place(event.unit_placed()); break;
    case v1::Event::kUnitRemoved: units_.remove(event.unit_removed()); break;
    case v1::Event::kUnitHit: on(event.unit_hit()); break;
    case v1::Event::kTurnChanged: turn_ = event.turn_changed(); break;
    case v1::Event::kSeatReady: ready_.push_back(event.seat_ready()); break;
    case v1::Event::kOrderSealed: sealed_.add(event.order_sealed()); break;
    case v1::Event::kOrderUnsealed:
      sealed_.remove(event.order_unsealed().seat(), event.order_unsealed().order_id());
      break;
    case v1::Event::kNotice: log_.add(event.notice()); break;
    case v1::Event::kConsentChanged: on(event.consent_changed()); break;
    case v1::Event::kReset: reset(event.reset()); break;
    case v1::Event::kDeskChanged: desk_ = event.desk_changed(); break;
    case v1::Event::kNotesChanged: amend(desk_, event.notes_changed()); break;
    case v1::Event::kCloudsChanged: clouds_ = event.clouds_changed(); break;
    case v1::Event::kLooksChanged: on(event.looks_changed()); break;
    case v1::Event::kGameEnded: set_result(event.game_ended()); break;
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

void Knowledge::apply(const packed::ContactFound& event) {
  contacts_.put(event.contact);
  last_contact_id_ = event.contact.id();
}

v1::Snapshot Knowledge::snapshot() const {
  v1::Snapshot snapshot;
  snapshot.set_sequence(sequence_);
  *snapshot.mutable_turn() = turn_;
  if (result_) *snapshot.mutable_result() = **result_;
  for (const KnownUnit& unit : units()) *snapshot.add_units() = unit.message();
  for (const KnownContact& contact : contacts()) *snapshot.add_contacts() = contact.message();
  for (const KnownContact& mark : last_known()) *snapshot.add_last_known() = mark.message_of_mark();
  snapshot.set_last_contact_id(last_contact_id_);
  snapshot.mutable_ready()->Assign(ready_.begin(), ready_.end());
  snapshot.mutable_sealed()->Assign(sealed_.all().begin(), sealed_.all().end());
  snapshot.mutable_losses()->Assign(losses_.begin(), losses_.end());
  for (v1::Notice& notice : log_.notices()) *snapshot.add_log() = std::move(notice);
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

void Knowledge::set_result(const v1::Result& result) {
  result_ = std::make_shared<std::optional<v1::Result>>(result);
}

void Knowledge::add_losses(const KnownUnit& unit, std::uint32_t strength) {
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
  if (edits_.size() > most_edits) edits_.erase(edits_.begin());
}

void Knowledge::undo_edit(const v1::Edit& edit) {
  const auto last = std::ranges::find(edits_.rbegin(), edits_.rend(), edit.seat(), &v1::Edit::seat);
  if (last != edits_.rend()) edits_.erase(std::next(last).base());
  const auto losses = std::ranges::find(losses_, edit.side(), &v1::Losses::side);
  if (losses == losses_.end()) return;
  losses->set_strength(losses->strength() - std::min(losses->strength(), edit.loss()));
  if (losses->strength() == 0) losses_.erase(losses);
}

void Knowledge::on(const v1::UnitChanged& event) {
  auto [leading, others] = packed::split_markers(event.markers());
  apply(packed::UnitChanged{event.id(), leading, std::move(others), event.movement_left(),
                            event.top_rank(), event.target(), event.attempts(), event.facing(),
                            event.stirred(), event.waypoint()});
}

void Knowledge::on(const v1::UnitDestroyed& event) {
  const KnownUnit& destroyed = units_.at(event.id());
  add_losses(destroyed, destroyed.strength());
  units_.remove(event.id());
}

void Knowledge::on(const v1::UnitHit& event) {
  add_losses(units_.at(event.id()), event.loss());
  units_.weaken(event.id(), event.loss());
}

void Knowledge::on(const v1::MarchChanged& event) {
  for (const std::string& id : event.units())
    units_.set_march(id, event.has_march() ? &event.march() : nullptr);
}

void Knowledge::on(const v1::Waiting& event) {
  std::erase_if(waiting_, [&](const v1::Waiting& each) { return each.seat() == event.seat(); });
  if (event.until() > 0) waiting_.push_back(event);
}

void Knowledge::on(const v1::Consent& event) {
  std::erase_if(consents_, [&](const v1::Consent& each) { return each.side() == event.side(); });
  if (event.terms().consent()) consents_.push_back(event);
}

void Knowledge::on(const v1::Looks& event) {
  std::erase_if(looks_, [&](const v1::Looks& each) { return each.side() == event.side(); });
  if (event.left() > 0) looks_.push_back(event);
}

void Knowledge::on(const v1::ContactLost& event) {
  apply(packed::ContactLost{event.id(), event.fate(), event.turn(), event.seen_leaving(), 0});
}

}  // namespace vedette
