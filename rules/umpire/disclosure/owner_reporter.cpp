#include "rules/umpire/disclosure/owner_reporter.hpp"

#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/state/notes.hpp"
#include "rules/umpire/state/own_view.hpp"

namespace vedette {
namespace {

bool says_nothing_new(const v1::UnitChanged& status, const v1::Unit& known) {
  return std::ranges::equal(status.markers(), known.markers()) &&
         status.movement_left() == known.movement_left() && status.top_rank() == known.top_rank() &&
         same_place(status.target(), known.target()) && status.attempts() == known.attempts() &&
         status.facing() == known.facing() && status.stirred() == known.stirred() &&
         status.waypoint() == known.waypoint();
}

}  // namespace

void OwnerReporter::report_change(const UnitBefore& before) {
  const Counter& now = truth_.counter(before.unit);
  const std::string& id = truth_.card(before.unit).id;
  changed_units_.push_back(before.unit);
  v1::Event event;
  if (!now.is_in_the_game()) {
    event.mutable_unit_destroyed()->set_id(id);
  } else if (now.strength < before.counter.strength) {
    event.mutable_unit_hit()->set_id(id);
    event.mutable_unit_hit()->set_loss(before.counter.strength - now.strength);
  } else if (now.at != before.counter.at) {
    v1::UnitMoved& moved = *event.mutable_unit_moved();
    moved.set_id(id);
    *moved.mutable_to() = place_of(truth_.board(), now.at);
    moved.set_movement_left(now.movement_left.points());
  } else {
    return;
  }
  tell_owners(before.unit, std::move(event));
}

void OwnerReporter::report_final_states() {
  std::ranges::sort(changed_units_);
  changed_units_.erase(std::ranges::unique(changed_units_).begin(), changed_units_.end());
  for (const UnitIndex unit : std::exchange(changed_units_, {})) {
    const Counter& counter = truth_.counter(unit);
    if (!counter.is_in_the_game()) continue;
    v1::Event event;
    const v1::UnitChanged& status = *event.mutable_unit_changed() = own_status(truth_, unit);
    const Knowledge& facts = outbox_.known_to(referee_seat(truth_.scenario()));
    if (!says_nothing_new(status, *facts.unit(status.id()))) tell_owners(unit, std::move(event));
  }
}

void OwnerReporter::tell_owners(UnitIndex unit, v1::Event event) {
  const Scenario& scenario = truth_.scenario();
  const Viewer viewer = truth_.viewer_of(unit);
  if (viewer == no_viewer || !scenario.book().shares_by_formation || scenario.has_couriers()) {
    outbox_.to_viewer_and_referee(viewer, std::move(event));
    return;
  }
  outbox_.to_viewer_and_referee(viewer, event);
  // Hide targets and marches from other formations, since they would reveal where the enemy is.
  if (event.has_unit_changed()) event.mutable_unit_changed()->clear_target();
  if (event.has_unit_placed()) {
    event.mutable_unit_placed()->clear_target();
    event.mutable_unit_placed()->clear_march();
  }
  for (const SeatIndex seat : scenario.sides[truth_.counter(unit).side].seats) {
    if (seat != viewer) outbox_.to_seat(seat, event);
  }
}

void OwnerReporter::tell_referee_of_notes() {
  if (const NoteChanges changes = truth_.take_note_changes(); !changes.empty()) {
    v1::Event event;
    *event.mutable_notes_changed() = message_of(truth_, changes);
    outbox_.to_referee(std::move(event));
  }
  if (!truth_.take_cloud_news()) return;
  v1::Event event;
  *event.mutable_clouds_changed() = message_of(truth_.sight().clouds().all());
  const Knowledge& facts = outbox_.known_to(referee_seat(truth_.scenario()));
  if (!are_alike(event.clouds_changed(), facts.clouds())) outbox_.to_referee(std::move(event));
}

}  // namespace vedette
