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
  const auto ensure_own = [&](const v1::Unit* unit) {
    ensure(unit == nullptr ||
               (scenario.has_couriers() ? context.commands(*unit) : unit->side() == seat.side),
           "a unit's id is told to its own command alone");
  };
  for (const std::string& id : event.march_changed().units()) ensure_own(referee.unit(id));
  if (const std::string* id = unit_id_in(event)) ensure_own(referee.unit(*id));
  if (event.has_unit_placed()) ensure_own(&event.unit_placed());
  for (const std::string& id : event.move_halted().units()) ensure_own(referee.unit(id));
  for (const std::string& id : event.notice().acted().units()) ensure_own(referee.unit(id));
  for (const std::string& id : event.notice().corrected().units()) ensure_own(referee.unit(id));
  for (const v1::Unit& unit : event.reset().units()) ensure_own(&unit);
  for (const v1::Edit* edit : {&event.edited(), &event.edit_undone()})
    ensure(edit->seat().empty() || edit->side() == seat.side, "an edit is told to its side alone");
  if (!event.has_order_sealed()) return;
  const Seat* giver = scenario.public_rules.find_seat(event.order_sealed().seat());
  ensure(giver != nullptr && scenario.public_rules.command_of(*giver) == context.command(),
         "a sealed order is told to its own command alone");
}

void drop_last_step_but_one(v1::Update& draft, ContactId contact) {
  bool has_a_later_step = false;
  for (int index = draft.events_size() - 1; index >= 0; --index) {
    const v1::Event& event = draft.events(index);
    // A combat may name the place where it was.
    if (event.has_notice() || event.contact_found().contact().id() == contact ||
        event.contact_changed().contact().id() == contact)
      return;
    if (event.contact_moved().id() == contact && std::exchange(has_a_later_step, true)) {
      draft.mutable_events()->DeleteSubrange(index, 1);
      return;
    }
  }
}

}  // namespace

EventOutbox::EventOutbox(const Scenario& scenario, std::vector<Knowledge>& seats,
                         record::Entry& entry, Backlogs* backlogs)
    : scenario_(scenario),
      seats_(seats),
      entry_(entry),
      backlogs_(backlogs),
      drafts_(seats.size()),
      owes_answer_(entry.has_order()) {}

void EventOutbox::to_seat(SeatIndex seat, v1::Event event) {
  const SeatIndex referee = referee_seat(scenario_);
  if (seat != referee)
    ensure_fit_for_player(scenario_, seats_[referee], scenario_.seat(seat), event);
  if (seat != referee && scenario_.public_rules.free_play) {
    for_each_unit_id(event, [&](std::string& id) { id = own_id(id, scenario_.command_at(seat)); });
  }
  ensure(!event.has_reset() || event.reset().last_contact_id() >= seats_[seat].last_contact_id(),
         "a rewind frees no contact id");
  if (seat != referee && !seats_[seat].waiting().empty() &&
      is_news({scenario_.public_rules, seats_[seat], scenario_.seat(seat)}, event) &&
      std::ranges::count(woken_, seat) == 0)
    woken_.push_back(seat);
  seats_[seat].apply(event);
  *drafts_[seat].add_events() = std::move(event);
}

void EventOutbox::to_side(SideIndex side, v1::Event event) {
  const std::vector<SeatIndex>& seats = scenario_.sides[side].seats;
  for (const SeatIndex seat : std::span(seats).subspan(1)) to_seat(seat, event);
  to_seat(seats.front(), std::move(event));
}

void EventOutbox::to_side_and_referee(SideIndex side, v1::Event event) {
  to_side(side, event);
  to_referee(std::move(event));
}

void EventOutbox::to_command_and_referee(SeatIndex seat, v1::Event event) {
  scenario_.has_couriers() ? to_seat_and_referee(seat, std::move(event))
                           : to_side_and_referee(scenario_.side_of(seat), std::move(event));
}

void EventOutbox::to_seat_and_referee(SeatIndex seat, v1::Event event) {
  to_seat(seat, event);
  to_referee(std::move(event));
}

void EventOutbox::to_viewer(Viewer viewer, v1::Event event) {
  if (viewer == no_viewer) return;
  ensure(!event.has_contact_found() ||
             event.contact_found().contact().id() == seats_[viewer].last_contact_id() + 1,
         "each viewer's contact ids count up by one");
  scenario_.sees_by_seat() ? to_seat(viewer, std::move(event)) : to_side(viewer, std::move(event));
}

void EventOutbox::to_viewer_and_referee(Viewer viewer, v1::Event event) {
  to_viewer(viewer, event);
  to_referee(std::move(event));
}

void EventOutbox::to_everyone(const v1::Event& event) {
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) to_seat(seat, event);
}

void EventOutbox::join_last_steps(Viewer viewer, ContactId contact) {
  if (scenario_.sees_by_seat()) {
    drop_last_step_but_one(drafts_[viewer], contact);
  } else {
    for (const SeatIndex seat : scenario_.sides[viewer].seats)
      drop_last_step_but_one(drafts_[seat], contact);
  }
}

void EventOutbox::end_wait(SeatIndex seat) {
  if (!waits(seat)) return;
  v1::Event event;
  event.mutable_waiting_changed()->set_seat(scenario_.seat(seat).name);
  to_seat_and_referee(seat, std::move(event));
}

void EventOutbox::post() {
  for (const SeatIndex seat : std::exchange(woken_, {})) end_wait(seat);
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    const bool is_answer = owes_answer_ && seat == entry_.seat();
    if (!is_answer && drafts_[seat].events().empty()) continue;
    const bool by_referee =
        owes_answer_ && !is_answer && entry_.order().seat() == scenario_.seat(seat).name;
    if (backlogs_ != nullptr && backlogs_->contains(seat)) {
      if (waits(seat) && !is_answer && !by_referee) {
        withhold_draft(seat);
        continue;
      }
      catch_up(seat);
    }
    record::Told& told = *entry_.add_told();
    told.set_seat(seat);
    v1::Update& update = *told.mutable_update();
    update.Swap(&drafts_[seat]);
    update.set_sequence(seats_[seat].advance());
    if (is_answer) update.set_order_id(entry_.order().id());
    update.set_by_referee(by_referee);
    if (backlogs_ != nullptr && waits(seat)) backlogs_->emplace(seat, Backlog{seats_[seat], {}});
  }
  owes_answer_ = false;
}

bool EventOutbox::waits(SeatIndex seat) const {
  return seats_[seat].waits_until(scenario_.seat(seat).name) > 0 && !seats_[seat].result();
}

void EventOutbox::withhold_draft(SeatIndex seat) {
  auto& withheld = *entry_.mutable_withheld();
  const auto found = std::ranges::find(withheld, seat, &record::Told::seat);
  record::Told& stored = found == withheld.end() ? *withheld.Add() : *found;
  stored.set_seat(seat);
  stored.mutable_update()->MergeFrom(drafts_[seat]);
  backlogs_->at(seat).withheld.MergeFrom(drafts_[seat]);
  drafts_[seat].Clear();
}

void EventOutbox::catch_up(SeatIndex seat) {
  v1::Update all = std::move(backlogs_->extract(seat).mapped().withheld);
  all.MergeFrom(drafts_[seat]);
  blur_past_phases(all);
  drafts_[seat] = std::move(all);
  auto& withheld = *entry_.mutable_withheld();
  const auto found = std::ranges::find(withheld, seat, &record::Told::seat);
  if (found != withheld.end()) withheld.erase(found);
}

}  // namespace vedette
