#include "rules/umpire/disclosure/event_outbox.hpp"

#include <span>
#include <utility>

#include "rules/invariant.hpp"
#include "rules/seat/seat_context.hpp"
#include "rules/seat/unit_ids.hpp"
#include "rules/umpire/disclosure/news.hpp"

namespace vedette {
namespace {

/// The id of the one unit that the event is about, or null.
const std::string* unit_id_in(const v1::Event& event) {
  if (event.has_unit_moved()) return &event.unit_moved().id();
  if (event.has_unit_changed()) return &event.unit_changed().id();
  if (event.has_unit_hit()) return &event.unit_hit().id();
  if (event.has_unit_destroyed()) return &event.unit_destroyed().id();
  return event.has_unit_removed() ? &event.unit_removed() : nullptr;
}

/// A second line of defence: these would be leaks whatever the rules of sight say.
void ensure_fit_for_player(const Scenario& scenario, const Knowledge& referee, const Seat& seat,
                           const v1::Event& event) {
  ensure(!event.has_desk_changed() && !event.has_notes_changed() &&
             !event.has_engagement_settled() && !event.reset().has_desk(),
         "only the referee is told of the desk");
  ensure(!event.has_courier_changed() && !event.has_courier_rode() && !event.has_courier_gone(),
         "only the referee is told of couriers");
  const SeatContext context{scenario.public_rules, referee, seat};
  const auto ensure_own = [&](const KnownUnit* unit) {
    ensure(unit == nullptr ||
               (scenario.has_couriers() ? context.commands(*unit) : unit->side() == seat.side),
           "a unit's id is told to its own command alone");
  };
  const auto ensure_own_message = [&](const KnownUnit& unit) { ensure_own(&unit); };
  for (const std::string& id : event.march_changed().units()) ensure_own(referee.unit(id));
  if (const std::string* id = unit_id_in(event)) ensure_own(referee.unit(*id));
  if (event.has_unit_placed()) ensure_own_message(event.unit_placed());
  for (const std::string& id : event.move_halted().units()) ensure_own(referee.unit(id));
  for (const std::string& id : event.notice().acted().units()) ensure_own(referee.unit(id));
  for (const std::string& id : event.notice().corrected().units()) ensure_own(referee.unit(id));
  for (const v1::Unit& unit : event.reset().units()) ensure_own_message(unit);
  for (const v1::Edit* edit : {&event.edited(), &event.edit_undone()})
    ensure(edit->seat().empty() || edit->side() == seat.side, "an edit is told to its side alone");
  if (!event.has_order_sealed()) return;
  const Seat* giver = scenario.public_rules.find_seat(event.order_sealed().seat());
  ensure(giver != nullptr && scenario.public_rules.command_of(*giver) == context.command(),
         "a sealed order is told to its own command alone");
}

bool is_packed_and_names_a_unit(const EncodedEvent& event) {
  return event.as<packed::UnitMoved>() != nullptr || event.as<packed::UnitChanged>() != nullptr;
}

}  // namespace

EventOutbox::EventOutbox(const Scenario& scenario, std::vector<Knowledge>& seats,
                         EncodedEntry& entry, Backlogs* backlogs, std::optional<SeatIndex> for_whom)
    : scenario_(scenario),
      seats_(seats),
      entry_(entry),
      backlogs_(backlogs),
      for_whom_(for_whom),
      drafts_(seats.size()),
      owes_answer_(entry.has_order()) {}

void EventOutbox::to_seat(SeatIndex seat, const EncodedEvent& event) {
  const SeatIndex referee = referee_seat(scenario_);
  // A packed event needs no such check: it cannot be folded unless the seat knows its unit.
  const auto* message = event.as<v1::Event>();
  if (message != nullptr) {
    if (seat != referee)
      ensure_fit_for_player(scenario_, seats_[referee], scenario_.seat(seat), *message);
    ensure(!message->has_reset() ||
               message->reset().last_contact_id() >= seats_[seat].last_contact_id(),
           "a rewind frees no contact id");
  }
  if (seat == referee || !scenario_.public_rules.free_play ||
      (message == nullptr && !is_packed_and_names_a_unit(event))) {
    add_to_draft(seat, event);
    return;
  }
  // Here a seat may have a unit of its own by an enemy's id.
  v1::Event own = event.message();
  if (message == nullptr)
    ensure_fit_for_player(scenario_, seats_[referee], scenario_.seat(seat), own);
  for_each_unit_id(own, [&](std::string& id) { id = own_id(id, scenario_.command_at(seat)); });
  add_to_draft(seat, own);
}

void EventOutbox::add_to_draft(SeatIndex seat, const EncodedEvent& event) {
  if (seat != referee_seat(scenario_) && !seats_[seat].waiting().empty() &&
      std::ranges::count(woken_, seat) == 0 &&
      is_news({scenario_.public_rules, seats_[seat], scenario_.seat(seat)}, event.message()))
    woken_.push_back(seat);
  event.apply_to(seats_[seat]);
  drafts_[seat].add(event, scenario_.board().is_table());
}

void EventOutbox::to_side(SideIndex side, const EncodedEvent& event) {
  // Seats are woken in this order, and the audit of a stored game compares that.
  const std::vector<SeatIndex>& seats = scenario_.sides[side].seats;
  for (const SeatIndex seat : std::span(seats).subspan(1)) to_seat(seat, event);
  to_seat(seats.front(), event);
}

void EventOutbox::to_side_and_referee(SideIndex side, const EncodedEvent& event) {
  to_side(side, event);
  to_referee(event);
}

void EventOutbox::to_command_and_referee(SeatIndex seat, const EncodedEvent& event) {
  scenario_.has_couriers() ? to_seat_and_referee(seat, event)
                           : to_side_and_referee(scenario_.side_of(seat), event);
}

void EventOutbox::to_seat_and_referee(SeatIndex seat, const EncodedEvent& event) {
  to_seat(seat, event);
  to_referee(event);
}

void EventOutbox::to_viewer(Viewer viewer, const EncodedEvent& event) {
  if (viewer == no_viewer) return;
  const auto* found = event.as<packed::ContactFound>();
  ensure(found == nullptr || found->contact.id() == seats_[viewer].last_contact_id() + 1,
         "each viewer's contact ids count up by one");
  scenario_.sees_by_seat() ? to_seat(viewer, event) : to_side(viewer, event);
}

void EventOutbox::to_viewer_and_referee(Viewer viewer, const EncodedEvent& event) {
  to_viewer(viewer, event);
  to_referee(event);
}

void EventOutbox::to_everyone(const EncodedEvent& event) {
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) to_seat(seat, event);
}

void EventOutbox::join_last_steps(Viewer viewer, ContactId contact) {
  if (scenario_.sees_by_seat()) {
    drafts_[viewer].drop_last_step_but_one(contact);
  } else {
    for (const SeatIndex seat : scenario_.sides[viewer].seats)
      drafts_[seat].drop_last_step_but_one(contact);
  }
}

void EventOutbox::end_wait(SeatIndex seat) {
  if (!waits(seat)) return;
  v1::Event event;
  event.mutable_waiting_changed()->set_seat(scenario_.seat(seat).name);
  to_seat_and_referee(seat, event);
}

void EventOutbox::post() {
  for (const SeatIndex seat : std::exchange(woken_, {})) end_wait(seat);
  if (entry_.told.empty()) entry_.told.reserve(seats_.size());
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    const bool is_answer = owes_answer_ && seat == entry_.seat;
    if (!is_answer && drafts_[seat].empty()) continue;
    const bool by_referee = owes_answer_ && !is_answer && seat == for_whom_;
    const bool is_behind = backlogs_ != nullptr && backlogs_->contains(seat);
    if (is_behind && waits(seat) && !is_answer && !by_referee) {
      withhold_draft(seat);
      continue;
    }
    std::string events = is_behind ? catch_up(seat) : drafts_[seat].take();
    entry_.told.push_back({seat, by_referee, seats_[seat].advance(),
                           is_answer ? entry_.order_id : std::string(), std::move(events)});
    if (backlogs_ != nullptr && waits(seat)) backlogs_->emplace(seat, Backlog{seats_[seat], {}});
  }
  owes_answer_ = false;
}

bool EventOutbox::waits(SeatIndex seat) const {
  return seats_[seat].waits_until(scenario_.seat(seat).name) > 0 && !seats_[seat].result();
}

void EventOutbox::withhold_draft(SeatIndex seat) {
  auto& withheld = *entry_.rest.mutable_withheld();
  const auto found = std::ranges::find(withheld, seat, &record::Told::seat);
  record::Told& stored = found == withheld.end() ? *withheld.Add() : *found;
  stored.set_seat(seat);
  const v1::Update draft = update_in(drafts_[seat].take());
  stored.mutable_update()->MergeFrom(draft);
  backlogs_->at(seat).withheld.MergeFrom(draft);
}

std::string EventOutbox::catch_up(SeatIndex seat) {
  v1::Update all = std::move(backlogs_->extract(seat).mapped().withheld);
  all.MergeFrom(update_in(drafts_[seat].take()));
  blur_past_phases(all);
  auto& withheld = *entry_.rest.mutable_withheld();
  const auto found = std::ranges::find(withheld, seat, &record::Told::seat);
  if (found != withheld.end()) withheld.erase(found);
  return all.SerializeAsString();
}

}  // namespace vedette
