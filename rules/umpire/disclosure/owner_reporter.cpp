#include "rules/umpire/disclosure/owner_reporter.hpp"

#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/state/notes.hpp"
#include "rules/umpire/state/own_view.hpp"

namespace vedette {

void OwnerReporter::report_change(const UnitBefore& before) {
  const Counter& now = truth_.counter(before.unit);
  const std::string& id = truth_.card(before.unit).id;
  note_change(before.unit);
  if (!now.is_in_the_game()) {
    v1::Event event;
    event.mutable_unit_destroyed()->set_id(id);
    tell_owners(before.unit, event);
  } else if (now.strength < before.counter.strength) {
    v1::Event event;
    event.mutable_unit_hit()->set_id(id);
    event.mutable_unit_hit()->set_loss(before.counter.strength - now.strength);
    tell_owners(before.unit, event);
  } else if (now.at != before.counter.at) {
    tell_owners(before.unit,
                packed::UnitMoved{id, {truth_.board(), now.at}, now.movement_left.points()});
  }
}

void OwnerReporter::report_final_states() {
  std::ranges::sort(changed_units_);
  changed_units_.erase(std::ranges::unique(changed_units_).begin(), changed_units_.end());
  for (const UnitIndex unit : std::exchange(changed_units_, {})) {
    const Counter& counter = truth_.counter(unit);
    if (!counter.is_in_the_game()) continue;
    const packed::UnitChanged status = own_status(truth_, unit);
    if (!outbox_.known_to(referee_seat(truth_.scenario())).knows(status)) tell_owners(unit, status);
  }
}

void OwnerReporter::tell_owners(UnitIndex unit, const EncodedEvent& event) {
  const Scenario& scenario = truth_.scenario();
  const Viewer viewer = truth_.viewer_of(unit);
  outbox_.to_viewer_and_referee(viewer, event);
  if (viewer == no_viewer || !scenario.book().shares_by_formation || scenario.has_couriers())
    return;
  // Hide targets and marches from other formations, since they would reveal where the enemy is.
  v1::Event message = event.message();
  if (message.has_unit_changed()) message.mutable_unit_changed()->clear_target();
  if (message.has_unit_placed()) {
    message.mutable_unit_placed()->clear_target();
    message.mutable_unit_placed()->clear_march();
  }
  const EncodedEvent censored(message);
  for (const SeatIndex seat : scenario.sides[truth_.counter(unit).side].seats) {
    if (seat != viewer) outbox_.to_seat(seat, censored);
  }
}

void OwnerReporter::tell_referee_of_notes() {
  if (const NoteChanges changes = truth_.take_note_changes(); !changes.empty()) {
    v1::Event event;
    *event.mutable_notes_changed() = message_of(truth_, changes);
    outbox_.to_referee(event);
  }
  if (!truth_.take_cloud_news()) return;
  v1::Event event;
  *event.mutable_clouds_changed() = message_of(truth_.sight().clouds().all());
  const Knowledge& facts = outbox_.known_to(referee_seat(truth_.scenario()));
  if (!are_alike(event.clouds_changed(), facts.clouds())) outbox_.to_referee(event);
}

}  // namespace vedette
