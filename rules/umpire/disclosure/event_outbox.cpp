#include "rules/umpire/disclosure/event_outbox.hpp"

#include <span>

namespace vedette {

EventOutbox::EventOutbox(const Scenario& scenario, std::vector<Knowledge>& seats,
                         record::Entry& entry)
    : scenario_(scenario),
      seats_(seats),
      entry_(entry),
      drafts_(seats.size()),
      owes_answer_(entry.has_order()) {}

void EventOutbox::to_seat(SeatIndex seat, v1::Event event) {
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

void EventOutbox::to_viewer(Viewer viewer, v1::Event event) {
  if (viewer == no_viewer) return;
  scenario_.book().shares_by_formation ? to_seat(viewer, std::move(event))
                                       : to_side(viewer, std::move(event));
}

void EventOutbox::to_viewer_and_referee(Viewer viewer, v1::Event event) {
  to_viewer(viewer, event);
  to_referee(std::move(event));
}

void EventOutbox::to_everyone(const v1::Event& event) {
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) to_seat(seat, event);
}

void EventOutbox::post() {
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    const bool is_answer = owes_answer_ && seat == entry_.seat();
    if (!is_answer && drafts_[seat].events().empty()) continue;
    record::Told& told = *entry_.add_told();
    told.set_seat(seat);
    v1::Update& update = *told.mutable_update();
    update.Swap(&drafts_[seat]);
    update.set_sequence(seats_[seat].advance());
    if (is_answer) update.set_order_id(entry_.order().id());
  }
  owes_answer_ = false;
}

}  // namespace vedette
