#include "rules/umpire/disclosure.hpp"

#include <set>

#include "rules/seat/wire.hpp"
#include "rules/umpire/contact.hpp"
#include "rules/umpire/own_view.hpp"

namespace vedette {
namespace {

bool says_nothing_new(const v1::UnitChanged& status, const v1::Unit& known) {
  return std::ranges::equal(status.markers(), known.markers()) &&
         status.movement_left() == known.movement_left() && status.top_rank() == known.top_rank() &&
         status.target().hex() == known.target().hex();
}

/// Only its place and its attack marker decide which hexes a unit can look into.
bool has_a_new_outlook(const Counter& before, const Counter& now) {
  return now.on_board &&
         (now.at != before.at || (now.markers - before.markers).any_of(attack_markers));
}

void report_every_hex(const Truth& truth, SideIndex viewer, Dispatch& dispatch) {
  std::vector<Hex> hexes;
  for (const Counter& counter : truth.sight().counters()) hexes.push_back(counter.at);
  for (const auto& [id, contact] : dispatch.knowledge().contacts()) {
    hexes.push_back(*hex_at(truth.scenario().grid(), contact.at()));
  }
  Lookout(truth, viewer, dispatch).report(std::move(hexes), {});
}

}  // namespace

std::vector<Knowledge> opening_knowledge(const Truth& truth) {
  const SeatIndex referee = referee_seat(truth.scenario());
  std::vector<Knowledge> seats;
  for (SeatIndex seat = 0; seat <= referee; ++seat) {
    v1::Snapshot own_forces;
    *own_forces.mutable_turn() = turn_of(truth);
    for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
      const bool entitled = seat == referee || truth.counter(unit).side == seat;
      if (entitled) *own_forces.add_units() = own_unit(truth, unit);
    }
    Dispatch dispatch(seats.emplace_back(own_forces));
    if (seat != referee) report_every_hex(truth, seat, dispatch);
  }
  return seats;
}

Disclosure::Disclosure(Truth& truth, std::vector<Knowledge>& seats)
    : truth_(truth), dispatches_(seats.begin(), seats.end()) {}

void Disclosure::change(std::span<const Sight::Change> changes) {
  std::vector<Before> before;
  before.reserve(changes.size());
  for (const Sight::Change& each : changes) before.push_back(note(each.unit));
  truth_.apply(changes);
  for (const Before& each : before) tell_owner_of(each);
  disclose(before);
}

void Disclosure::halt(std::span<const UnitIndex> movers, Hex blocked) {
  v1::Event event;
  *event.mutable_move_halted()->mutable_before() = place_of(truth_.scenario().grid(), blocked);
  const std::vector<UnitIndex> blockers = truth_.sight().units_at(blocked);
  for (const UnitIndex mover : movers) {
    event.mutable_move_halted()->add_units(truth_.scenario().cards[mover].id);
    for (const UnitIndex blocker : blockers) truth_.touch(mover, blocker);
  }
  tell_side_and_referee(truth_.counter(movers.front()).side, event);
  disclose({});
}

void Disclosure::end_turn_of(SideIndex side) {
  lookout(side).clear_marks_seen_leaving();
  lookout(side).check_all_marks();
}

void Disclosure::begin_phase(Moment moment) {
  const Visibility earlier = truth_.sight().judge().visibility;
  truth_.set_moment(moment);
  v1::Event event;
  *event.mutable_phase_began() = turn_of(truth_);
  tell_everyone(event);
  if (truth_.sight().judge().visibility == earlier) return;
  disclose({});
  for (SideIndex viewer = 0; viewer < side_count(); ++viewer) lookout(viewer).check_all_marks();
}

void Disclosure::end_game(v1::Result result) {
  v1::Event event;
  *event.mutable_game_ended() = std::move(result);
  tell_everyone(event);
}

void Disclosure::review_everything() {
  for (SideIndex viewer = 0; viewer < side_count(); ++viewer) {
    report_every_hex(truth_, viewer, dispatches_[viewer]);
  }
}

std::vector<Dispatch> Disclosure::finish() {
  std::ranges::sort(changed_units_);
  changed_units_.erase(std::ranges::unique(changed_units_).begin(), changed_units_.end());
  for (const UnitIndex unit : changed_units_) {
    const Counter& counter = truth_.counter(unit);
    if (!counter.on_board) continue;
    v1::Event event;
    const v1::UnitChanged& status = *event.mutable_unit_changed() = own_status(truth_, unit);
    if (says_nothing_new(status, *dispatches_[counter.side].knowledge().unit(status.id())))
      continue;
    tell_side_and_referee(counter.side, event);
  }
  return std::move(dispatches_);
}

Disclosure::Before Disclosure::note(UnitIndex unit) const {
  Before before{unit, truth_.counter(unit), {}, {}};
  for (SideIndex viewer = 0; viewer < side_count(); ++viewer) {
    before.shown.push_back(is_shown(truth_, viewer, unit));
    before.observed.push_back(truth_.sight().perception(viewer, unit).observed);
  }
  return before;
}

void Disclosure::disclose(std::span<const Before> before) {
  const std::vector<Sight::Shift> shifts = truth_.take_shifts();
  for (SideIndex viewer = 0; viewer < side_count(); ++viewer) {
    std::vector<Hex> hexes;
    std::set<Hex> new_posts;
    Witnessed witnessed = witnessed_by(viewer, before);
    for (const Sight::Shift shift : shifts) {
      if (shift.viewer != viewer) continue;
      const Counter& shifted = truth_.counter(shift.unit);
      hexes.push_back(shifted.at);
      if (shifted.on_board && !witnessed.losses.empty()) witnessed.survivors.push_back(shifted.at);
    }
    for (const Before& was : before) {
      const Counter& now = truth_.counter(was.unit);
      if (was.shown[viewer]) hexes.push_back(was.counter.at);
      if (is_shown(truth_, viewer, was.unit)) hexes.push_back(now.at);
      if (now.side == viewer && has_a_new_outlook(was.counter, now)) new_posts.insert(now.at);
    }
    lookout(viewer).report(std::move(hexes), witnessed);
    for (const Hex post : new_posts) lookout(viewer).check_marks_around(post);
  }
}

void Disclosure::tell_owner_of(const Before& before) {
  const Counter& now = truth_.counter(before.unit);
  const std::string& id = truth_.scenario().cards[before.unit].id;
  changed_units_.push_back(before.unit);
  v1::Event event;
  if (!now.on_board) {
    event.mutable_unit_destroyed()->set_id(id);
  } else if (now.at != before.counter.at) {
    v1::UnitMoved& moved = *event.mutable_unit_moved();
    moved.set_id(id);
    *moved.mutable_to() = place_of(truth_.scenario().grid(), now.at);
    moved.set_movement_left(now.movement_left.points());
  } else {
    return;
  }
  tell_side_and_referee(now.side, event);
}

Witnessed Disclosure::witnessed_by(SideIndex viewer, std::span<const Before> before) const {
  Witnessed witnessed;
  for (const Before& was : before) {
    const Counter& now = truth_.counter(was.unit);
    if (!now.on_board && was.observed[viewer]) witnessed.losses.push_back(now.at);
    if (now.at != was.counter.at && was.shown[viewer] && is_shown(truth_, viewer, was.unit)) {
      witnessed.step = {was.counter.at, now.at};
    }
  }
  return witnessed;
}

void Disclosure::tell_side_and_referee(SideIndex side, const v1::Event& event) {
  dispatches_[side].tell(event);
  dispatches_.back().tell(event);
}

void Disclosure::tell_everyone(const v1::Event& event) {
  for (Dispatch& dispatch : dispatches_) dispatch.tell(event);
}

}  // namespace vedette
