#include "rules/umpire/disclosure/disclosure.hpp"

#include <set>

#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/combat_report.hpp"
#include "rules/umpire/disclosure/contact.hpp"
#include "rules/umpire/disclosure/staffs.hpp"
#include "rules/umpire/state/own_view.hpp"

namespace vedette {
namespace {

/// Whether the unit may see different places now. That depends only on its position, dummy flag,
/// figure and attack markers.
bool has_a_new_outlook(const Counter& before, const Counter& now) {
  return now.on_board &&
         (!before.on_board || now.at != before.at || now.dummy != before.dummy ||
          now.figure != before.figure || (now.markers - before.markers).any_of(attack_markers));
}

/// Whether a change leaves alone all that a contact is made of. It may still change who sees whom,
/// but sight reports that by itself.
bool shows_the_same(const Counter& before, Counter now) {
  now.movement_left = before.movement_left;
  now.markers = (now.markers & stack_markers) | (before.markers - stack_markers);
  now.attempts = before.attempts;
  return now == before;
}

}  // namespace

std::vector<Knowledge> opening_knowledge(Truth& truth, std::int64_t now_ms, bool paused) {
  const Scenario& scenario = truth.scenario();
  std::vector<Knowledge> seats;
  seats.reserve(scenario.seat_count());
  for (const Seat& seat : scenario.public_rules.seats) {
    v1::Snapshot own_forces;
    v1::Turn& turn = *own_forces.mutable_turn() = turn_of(truth);
    turn.set_paused(paused);
    wind_clock(scenario, now_ms, turn);
    for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
      if (seat.is_referee() ||
          (truth.is_in_command_of(scenario.index_of(seat), unit) && !truth.is_patrol(unit)))
        *own_forces.add_units() = own_unit(truth, unit);
    }
    for (const Hazard& hazard : scenario.hazards) {
      // A stock that commanders shared would tell each what the others had laid.
      const std::string& holder = hazard.at ? seat.side : scenario.public_rules.command_of(seat);
      if (scenario.sides[hazard.side].id == holder || seat.is_referee())
        *own_forces.add_hazards() = message_of(scenario, hazard);
    }
    seats.emplace_back(own_forces);
  }
  EncodedEntry unsent;
  EventOutbox outbox(scenario, seats, unsent);
  Disclosure(truth, outbox).review_everything();
  report_staffs(truth, outbox);
  return seats;
}

void Disclosure::change(std::span<const Change> changes) {
  std::vector<Change> whole;
  if (truth_.scenario().book().has_change_side_effects()) changes = whole = completed(changes);
  std::vector<UnitBefore> before;
  for (const auto& [unit, counter] : changes) {
    if (shows_the_same(truth_.counter(unit), counter)) {
      owners_.note_change(unit);
    } else {
      before.push_back(note_before(truth_, unit));
    }
  }
  truth_.apply(changes);
  for (const UnitBefore& each : before) owners_.report_change(each);
  disclose(before, before);
}

void Disclosure::rearrange(std::span<const Change> changes) {
  const std::vector<UnitBefore> before = note_before(truth_, changes);
  truth_.apply(changes);
  for (const UnitBefore& each : before) tell_of_placing(each);
  disclose(before);
}

void Disclosure::tell_of_placing(const UnitBefore& before) {
  const UnitIndex unit = before.unit;
  v1::Event event;
  event.set_unit_removed(truth_.card(unit).id);
  const bool was_there = before.counter.is_in_the_game();
  if (truth_.scenario().has_couriers() && was_there && before.owner != truth_.viewer_of(unit))
    outbox_.to_viewer(before.owner, event);
  if (truth_.counter(unit).is_in_the_game()) {
    v1::Unit& placed = *event.mutable_unit_placed() = own_unit(truth_, unit);
    // Only the referee's view keeps marches.
    const KnownUnit* known = outbox_.known_to(referee_seat(truth_.scenario())).unit(placed.id());
    if (was_there && known->has_march()) *placed.mutable_march() = known->march();
  }
  owners_.tell_owners(unit, event);
}

void Disclosure::revise(Revision revision) {
  std::vector<Change> changes;
  for (const auto* units : {&revision.destroyed, &revision.removed}) {
    for (const UnitIndex unit : *units) {
      Counter& gone = changes.emplace_back(unit, truth_.counter(unit)).counter;
      gone.on_board = false;
      gone.arrives = 0;
    }
  }
  for (auto& [unit, card, counter] : revision.placed) {
    if (!unit) unit = truth_.enlist(counter.side, card);
    changes.push_back({*unit, counter});
  }
  const std::vector<UnitBefore> before = note_before(truth_, changes);
  bool changes_sight = false;
  truth_.at_one_instant([&] { changes_sight = apply(revision, changes); });

  const auto destroyed = std::span(before).first(revision.destroyed.size());
  for (const UnitBefore& each : destroyed) owners_.report_change(each);
  for (const UnitBefore& each : std::span(before).subspan(destroyed.size())) tell_of_placing(each);
  if (revision.conditions) {
    v1::Event event;
    v1::Turn& turn = *event.mutable_turn_changed() = outbox_.known_to(0).turn();
    *turn.mutable_conditions() = turn_of(truth_).conditions();
    outbox_.to_everyone(event);
  }
  disclose(before, destroyed);
  std::set<Viewer> heirs;
  for (const UnitBefore& each : before) {
    if (each.owner != truth_.viewer_of(each.unit)) heirs.insert(truth_.viewer_of(each.unit));
  }
  for (const Viewer heir : heirs) marks_of(heir).clear_those_now_commanded();
  if (changes_sight) check_all_marks();
}

bool Disclosure::apply(Revision& revision, std::span<const Change> changes) {
  if (revision.retires) truth_.retire(*revision.retires);
  for (auto& [unit, card, counter] : revision.placed)
    truth_.replace_card(unit.value(), std::move(card));
  truth_.apply(changes);
  for (const v1::RuleOnSight& each : revision.rulings) {
    const SideIndex side = truth_.scenario().find_side(each.side()).value();
    const UnitIndex unit = truth_.find_unit(each.unit()).value();
    truth_.rule(side, unit, static_cast<Ruling>(each.ruling()));
    if (each.ruling() == v1::SIGHT_RULING_REVEAL) truth_.learn_strength(side, std::nullopt, unit);
  }
  return revision.conditions &&
         truth_.set_turn_and_conditions(truth_.moment(), *revision.conditions);
}

void Disclosure::halt(std::span<const Halt> halts) {
  for (const Halt& each : halts) {
    // One halt may cover reinforcements of several commanders, and patrols, so group by viewer.
    std::map<Viewer, v1::Event> events;
    for (const UnitIndex unit : each.units) {
      v1::MoveHalted& halted = *events[truth_.viewer_of(unit)].mutable_move_halted();
      if (each.before) *halted.mutable_before() = place_of(truth_.board(), *each.before);
      halted.set_cause(each.cause);
      halted.add_units(truth_.card(unit).id);
      for (const UnitIndex other : each.met) truth_.touch(unit, other);
    }
    for (const auto& [viewer, event] : events) outbox_.to_viewer_and_referee(viewer, event);
  }
  if (!halts.empty()) disclose();
}

void Disclosure::touch(std::span<const std::pair<UnitIndex, UnitIndex>> pairs) {
  for (const auto& [first, second] : pairs) truth_.touch(first, second);
  if (!pairs.empty()) disclose();
}

void Disclosure::join_last_steps(UnitIndex unit) {
  for (const Viewer viewer : truth_.viewers()) {
    if (!is_shown(truth_, viewer, unit)) continue;
    const Spot spot = truth_.observations().apparent_spot(viewer, unit);
    if (const KnownContact* contact = outbox_.known_to(viewer).contact_at({truth_.board(), spot}))
      outbox_.join_last_steps(viewer, contact->id());
  }
}

void Disclosure::end_distant_touches() {
  if (truth_.touches().empty()) return;
  truth_.end_nonadjacent_touches();
  disclose();
}

void Disclosure::add_plumes(std::span<const Plume> plumes) {
  if (plumes.empty()) return;
  truth_.add_plumes(plumes);
  disclose();
}

void Disclosure::discover(std::span<const std::pair<UnitIndex, UnitIndex>> pairs, bool examines) {
  for (const auto& [observer, target] : pairs) truth_.discover(observer, target, examines);
  if (!pairs.empty()) disclose();
}

void Disclosure::report(const v1::Engagement& engagement, bool fresh) {
  for (auto& [viewer, combat] : reports_of(truth_, engagement, fresh)) {
    v1::Event event;
    event.mutable_notice()->set_turn(truth_.moment().turn);
    *event.mutable_notice()->mutable_combat() = std::move(combat);
    outbox_.to_viewer(viewer, event);
  }
  if (fresh && engagement.kind() == v1::COMBAT_KIND_ASSAULT) correct_reports(engagement);
}

void Disclosure::correct_reports(const v1::Engagement& assault) {
  if (assault.defences().empty() || !truth_.scenario().book().has<effect::Misreports>()) return;
  truth_.at_one_instant([&] {
    for (const UnitIndex attacker : on_board_among(truth_, assault.attackers())) {
      for (const UnitIndex defender : on_board_among(truth_, assault.defences(0).units())) {
        truth_.learn_strength(truth_.counter(attacker).side, attacker, defender);
        truth_.learn_strength(truth_.counter(defender).side, defender, attacker);
      }
    }
  });
  disclose();
}

void Disclosure::end_turn_of(SideIndex side) {
  // In simultaneous play a side cannot act on a sighting until its next turn, so the marks made
  // this turn are kept.
  const Moment moment = truth_.moment();
  for (const Viewer viewer : truth_.viewers()) {
    if (truth_.scenario().side_of(viewer) != side) continue;
    marks_of(viewer).clear_those_seen_leaving(moment.turn + (moment.side == side ? 1 : 0));
    marks_of(viewer).check_all();
  }
}

void Disclosure::begin_phase(Moment moment, Conditions conditions, std::int64_t now_ms) {
  const bool ends_deployment = truth_.moment().turn == 0;
  const bool changes_sight = truth_.set_turn_and_conditions(moment, std::move(conditions));
  v1::Event event;
  v1::Turn& turn = *event.mutable_phase_began() = turn_of(truth_);
  turn.set_paused(outbox_.known_to(0).turn().paused());
  *turn.mutable_resigned() = outbox_.known_to(0).turn().resigned();
  *turn.mutable_retired() = outbox_.known_to(0).turn().retired();
  wind_clock(truth_.scenario(), now_ms, turn);
  outbox_.to_everyone(event);
  if (ends_deployment) review_everything();
  if (!changes_sight) return;
  disclose();
  check_all_marks();
}

void Disclosure::review_everything() {
  owners_.tell_referee_of_notes();
  for (const Viewer viewer : truth_.viewers()) {
    std::vector<Spot> spots = spots_of_contacts(viewer);
    for (UnitIndex unit = 0; unit < truth_.unit_count(); ++unit) {
      if (truth_.counter(unit).on_board)
        spots.push_back(truth_.observations().apparent_spot(viewer, unit));
    }
    contacts_of(viewer).report_clouds();
    contacts_of(viewer).report(std::move(spots), {});
  }
}

std::vector<Spot> Disclosure::spots_of_contacts(Viewer viewer) const {
  std::vector<Spot> spots;
  for (const KnownContact& contact : outbox_.known_to(viewer).contacts()) {
    spots.push_back(*spot_at(truth_.board(), contact.at()));
  }
  return spots;
}

void Disclosure::report_staffs() {
  vedette::report_staffs(truth_, outbox_);
}

void Disclosure::post() {
  report_final_states();
  report_staffs();
  outbox_.post();
}

std::vector<Change> Disclosure::completed(std::span<const Change> changes) const {
  const Rulebook& book = truth_.scenario().book();
  std::vector<Change> whole(changes.begin(), changes.end());
  for (auto& [unit, counter] : whole) {
    const Counter& was = truth_.counter(unit);
    counter.markers = book.after_gaining(counter.markers, was.markers);
    if (counter.at != was.at && book.rolls_to_spot()) counter.stirred = truth_.moment().turn;
  }
  return whole;
}

void Disclosure::disclose(std::span<const UnitBefore> before, std::span<const UnitBefore> in_play) {
  owners_.tell_referee_of_notes();
  const std::vector<VisibilityChange> visibility_changes = truth_.take_visibility_changes();
  for (const Viewer viewer : truth_.viewers()) {
    if (truth_.take_cloud_news(viewer)) contacts_of(viewer).report_clouds();
    if (!before.empty() || !visibility_changes.empty())
      disclose_to(viewer, before, visibility_changes, in_play);
  }
}

void Disclosure::disclose_to(Viewer viewer, std::span<const UnitBefore> before,
                             std::span<const VisibilityChange> visibility_changes,
                             std::span<const UnitBefore> in_play) {
  const bool may_have_shifted = std::ranges::any_of(visibility_changes, [&](VisibilityChange each) {
    return each.viewer == viewer && each.may_have_shifted;
  });
  std::vector<Spot> spots = may_have_shifted ? spots_of_contacts(viewer) : std::vector<Spot>();
  std::vector<Spot> new_posts;
  Witnessed witnessed = witnessed_by(truth_, viewer, in_play);
  for (const VisibilityChange changed : visibility_changes) {
    if (changed.viewer != viewer) continue;
    spots.push_back(truth_.observations().apparent_spot(viewer, changed.unit));
    const bool survives = truth_.counter(changed.unit).on_board && !witnessed.losses.empty();
    if (survives) witnessed.survivors.push_back(spots.back());
  }
  for (const UnitBefore& was : before) {
    const Counter& now = truth_.counter(was.unit);
    if (was.showings[viewer].shown) spots.push_back(was.showings[viewer].at);
    if (is_shown(truth_, viewer, was.unit))
      spots.push_back(truth_.observations().apparent_spot(viewer, was.unit));
    if (truth_.viewer_of(was.unit) == viewer && has_a_new_outlook(was.counter, now))
      new_posts.push_back(now.at);
  }
  if (!spots.empty()) contacts_of(viewer).report(std::move(spots), witnessed);
  marks_of(viewer).check_around(std::move(new_posts));
}

void Disclosure::check_all_marks() {
  for (const Viewer viewer : truth_.viewers()) marks_of(viewer).check_all();
}

}  // namespace vedette
