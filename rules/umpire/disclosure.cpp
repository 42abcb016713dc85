#include "rules/umpire/disclosure.hpp"

#include <set>

#include "rules/seat/wire.hpp"
#include "rules/umpire/combat_report.hpp"
#include "rules/umpire/contact.hpp"
#include "rules/umpire/own_view.hpp"

namespace vedette {
namespace {

bool says_nothing_new(const v1::UnitChanged& status, const v1::Unit& known) {
  return std::ranges::equal(status.markers(), known.markers()) &&
         status.movement_left() == known.movement_left() && status.top_rank() == known.top_rank() &&
         same_place(status.target(), known.target()) && status.attempts() == known.attempts() &&
         status.facing() == known.facing();
}

/// Only its place, its eyes, its figure and its attack marker decide which places a unit can look
/// into.
bool has_a_new_outlook(const Counter& before, const Counter& now) {
  return now.on_board &&
         (!before.on_board || now.at != before.at || now.dummy != before.dummy ||
          now.figure != before.figure || (now.markers - before.markers).any_of(attack_markers));
}

}  // namespace

std::vector<Knowledge> opening_knowledge(Truth& truth, std::int64_t now_ms, bool paused) {
  const Scenario& scenario = truth.scenario();
  std::vector<Knowledge> seats;
  for (const Seat& seat : scenario.theatre.seats) {
    v1::Snapshot own_forces;
    v1::Turn& turn = *own_forces.mutable_turn() = turn_of(truth);
    turn.set_paused(paused);
    wind_clock(scenario, now_ms, turn);
    for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
      const bool owns_it = scenario.sides[truth.counter(unit).side].id == seat.side;
      if (owns_it || seat.is_referee()) *own_forces.add_units() = own_unit(truth, unit);
    }
    seats.emplace_back(own_forces);
  }
  record::Entry unsent;
  Mail mail(scenario, seats, unsent);
  Disclosure(truth, mail).review_everything();
  return seats;
}

void Disclosure::change(std::span<const Change> changes) {
  const std::vector<Before> before = note(changes);
  truth_.apply(changes);
  for (const Before& each : before) tell_owner_of(each);
  disclose(before, true);
}

void Disclosure::rearrange(std::span<const Change> changes) {
  const std::vector<Before> before = note(changes);
  truth_.apply(changes);
  for (const auto& [unit, counter] : changes) {
    v1::Event event;
    if (counter.is_in_the_game()) {
      *event.mutable_unit_placed() = own_unit(truth_, unit);
    } else {
      event.set_unit_removed(truth_.card(unit).id);
    }
    mail_.to_side_and_referee(counter.side, event);
  }
  disclose(before, false);
}

void Disclosure::put(std::optional<UnitIndex> unit, UnitCard card, const Counter& counter) {
  if (unit) {
    truth_.reprint(*unit, std::move(card));
  } else {
    unit = truth_.enlist(counter.side, std::move(card));
  }
  const Change only{*unit, counter};
  rearrange({&only, 1});
}

void Disclosure::halt(std::span<const Halt> halts) {
  for (const Halt& each : halts) {
    v1::Event event;
    v1::MoveHalted& halted = *event.mutable_move_halted();
    *halted.mutable_before() = place_of(truth_.board(), each.before);
    halted.set_cause(each.cause);
    for (const UnitIndex unit : each.units) {
      halted.add_units(truth_.card(unit).id);
      for (const UnitIndex other : each.met) truth_.touch(unit, other);
    }
    mail_.to_side_and_referee(truth_.counter(each.units.front()).side, event);
  }
  if (!halts.empty()) disclose({}, true);
}

void Disclosure::end_distant_touches() {
  if (truth_.touches().empty()) return;
  truth_.part_all_but_neighbours();
  disclose({}, false);
}

void Disclosure::rule(SideIndex viewer, UnitIndex unit, Ruling ruling) {
  truth_.rule(viewer, unit, ruling);
  disclose({}, false);
}

void Disclosure::report(const v1::Engagement& engagement, bool fresh) {
  for (auto& [side, combat] : reports_of(truth_, engagement, fresh)) {
    v1::Event event;
    event.mutable_notice()->set_turn(truth_.moment().turn);
    *event.mutable_notice()->mutable_combat() = std::move(combat);
    mail_.to_side(side, event);
  }
}

void Disclosure::end_turn_of(SideIndex side) {
  // When all play at once, no turn follows a sighting in which to act on it, but the next.
  const Moment moment = truth_.moment();
  lookout(side).clear_marks_seen_leaving(moment.turn + (moment.side == side ? 1 : 0));
  lookout(side).check_all_marks();
}

void Disclosure::begin_phase(Moment moment, Conditions conditions, std::int64_t now_ms) {
  const bool ends_deployment = truth_.moment().turn == 0;
  truth_.set_moment(moment);
  const bool changes_sight = truth_.set_conditions(std::move(conditions));
  v1::Event event;
  v1::Turn& turn = *event.mutable_phase_began() = turn_of(truth_);
  turn.set_paused(mail_.known_to(0).turn().paused());
  wind_clock(truth_.scenario(), now_ms, turn);
  mail_.to_everyone(event);
  if (ends_deployment) review_everything();
  if (changes_sight) disclose_weather();
}

void Disclosure::set_conditions(Conditions conditions) {
  const bool changes_sight = truth_.set_conditions(std::move(conditions));
  v1::Event event;
  v1::Turn& turn = *event.mutable_turn_changed() = mail_.known_to(0).turn();
  *turn.mutable_conditions() = turn_of(truth_).conditions();
  mail_.to_everyone(event);
  if (changes_sight) disclose_weather();
}

void Disclosure::review_everything() {
  for (SideIndex viewer = 0; viewer < side_count(); ++viewer) {
    std::vector<Spot> spots;
    for (const Counter& counter : truth_.sight().counters()) {
      if (counter.on_board) spots.push_back(counter.at);
    }
    for (const auto& [id, contact] : mail_.known_to(viewer).contacts()) {
      spots.push_back(*spot_at(truth_.board(), contact.at()));
    }
    lookout(viewer).report(std::move(spots), {});
  }
}

void Disclosure::post() {
  std::ranges::sort(changed_units_);
  changed_units_.erase(std::ranges::unique(changed_units_).begin(), changed_units_.end());
  for (const UnitIndex unit : std::exchange(changed_units_, {})) {
    const Counter& counter = truth_.counter(unit);
    if (!counter.is_in_the_game()) continue;
    v1::Event event;
    const v1::UnitChanged& status = *event.mutable_unit_changed() = own_status(truth_, unit);
    if (says_nothing_new(status, *mail_.known_to(counter.side).unit(status.id()))) continue;
    mail_.to_side_and_referee(counter.side, event);
  }
  mail_.post();
}

std::vector<Disclosure::Before> Disclosure::note(std::span<const Change> changes) const {
  std::vector<Before> notes;
  notes.reserve(changes.size());
  for (const Change& each : changes) {
    Before& before = notes.emplace_back(Before{each.unit, truth_.counter(each.unit), {}, {}});
    for (SideIndex viewer = 0; viewer < side_count(); ++viewer) {
      before.shown.push_back(is_shown(truth_, viewer, each.unit));
      before.observed.push_back(truth_.perception(viewer, each.unit).observed);
    }
  }
  return notes;
}

void Disclosure::disclose(std::span<const Before> before, bool in_play) {
  const std::vector<Shift> shifts = truth_.take_shifts();
  for (SideIndex viewer = 0; viewer < side_count(); ++viewer) {
    std::vector<Spot> spots;
    std::set<Spot> new_posts;
    Witnessed witnessed = in_play ? witnessed_by(viewer, before) : Witnessed();
    for (const Shift shift : shifts) {
      if (shift.viewer != viewer) continue;
      const Counter& shifted = truth_.counter(shift.unit);
      spots.push_back(shifted.at);
      if (shifted.on_board && !witnessed.losses.empty()) witnessed.survivors.push_back(shifted.at);
    }
    for (const Before& was : before) {
      const Counter& now = truth_.counter(was.unit);
      if (was.shown[viewer]) spots.push_back(was.counter.at);
      if (is_shown(truth_, viewer, was.unit)) spots.push_back(now.at);
      if (now.side == viewer && has_a_new_outlook(was.counter, now)) new_posts.insert(now.at);
    }
    lookout(viewer).report(std::move(spots), witnessed);
    lookout(viewer).check_marks_around(new_posts);
  }
}

void Disclosure::disclose_weather() {
  disclose({}, false);
  for (SideIndex viewer = 0; viewer < side_count(); ++viewer) lookout(viewer).check_all_marks();
}

void Disclosure::tell_owner_of(const Before& before) {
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
  mail_.to_side_and_referee(now.side, event);
}

Witnessed Disclosure::witnessed_by(SideIndex viewer, std::span<const Before> before) const {
  Witnessed witnessed;
  for (const Before& was : before) {
    const Counter& now = truth_.counter(was.unit);
    if (!now.on_board && was.observed[viewer]) witnessed.losses.push_back(now.at);
    if (now.at != was.counter.at && was.shown[viewer] && is_shown(truth_, viewer, was.unit)) {
      witnessed.steps.emplace(was.counter.at, now.at);
    }
  }
  if (!witnessed.steps.empty()) note_vacated(viewer, before, witnessed);
  return witnessed;
}

/// A unit that slips in unseen counts as one that stayed: the viewer cannot tell them apart.
void Disclosure::note_vacated(SideIndex viewer, std::span<const Before> before,
                              Witnessed& witnessed) const {
  std::set<UnitIndex> seen_arriving;
  for (const Before& was : before) {
    if (was.shown[viewer] && truth_.counter(was.unit).at != was.counter.at) {
      seen_arriving.insert(was.unit);
    }
  }
  const auto stays_in_view = [&](UnitIndex unit) {
    return !seen_arriving.contains(unit) && is_shown(truth_, viewer, unit);
  };
  for (const auto& [from, to] : witnessed.steps) {
    if (std::ranges::none_of(truth_.sight().units_at(from), stays_in_view)) {
      witnessed.vacated.insert(from);
    }
  }
}

}  // namespace vedette
