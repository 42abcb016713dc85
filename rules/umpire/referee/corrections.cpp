#include "rules/umpire/referee/corrections.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/umpire/referee/card_edits.hpp"
#include "rules/umpire/resolution.hpp"
#include "rules/umpire/state/own_view.hpp"

namespace vedette {
namespace {

bool can_reach(const Truth& truth, const Counter& attacker, Spot target) {
  const std::vector<UnitIndex> there = truth.sight().units_at(target);
  return truth.board().are_adjacent(attacker.stand(),
                                    there.empty() ? Stand{target} : truth.stand_of(there));
}

Revision::Placing placing_of(const Truth& truth, const Corrections::Unit& corrected) {
  const v1::Unit unit = corrected.corrected();
  Counter counter = counter_in(truth.scenario(), unit);
  const bool is_lifted = !counter.on_board && corrected.original.arrives() == 0;
  const bool is_displaced = is_lifted || !same_place(unit.at(), corrected.original.at());
  if (is_displaced || !counter.on_board) counter.shown_to = 0;
  const bool can_attack = counter.target && !is_lifted &&
                          (!is_displaced || can_reach(truth, counter, *counter.target)) &&
                          counter.markers.any_of(attack_markers) && !counter.dummy;
  if (counter.target && !can_attack) {
    counter.target.reset();
    counter.markers = counter.markers - attack_markers;
  }
  if (is_displaced && corrected.index && !corrected.edit.has_markers()) {
    const Rulebook& book = truth.scenario().book();
    const MarkerSet moving = counter.markers | MarkerSet{Marker::moving};
    counter.markers = (counter.markers & book.after_gaining(moving, counter.markers)) -
                      left_behind - book.step_markers;
  }
  return {corrected.index, card_in(truth.scenario(), unit), counter};
}

void take_off(const SenderContext& context, const Strings& ids, Corrections::Fate fate) {
  for (const std::string& id : ids) {
    entry_for(context, id).fate = fate;
    std::erase_if(context.corrections->rulings,
                  [&](const v1::RuleOnSight& each) { return each.unit() == id; });
  }
}

/// An undo makes a new unit, which would lose the ties that had put this one on top.
bool is_on_top_by_a_tie(const Truth& truth, UnitIndex leaver) {
  const Counter& counter = truth.counter(leaver);
  if (!counter.on_board) return false;
  bool is_tied = false;
  for (const UnitIndex rival : truth.sight().units_at(counter.at)) {
    if (rival == leaver || !truth.are_in_one_command(rival, leaver) || truth.is_patrol(rival))
      continue;
    if (truth.is_above(rival, leaver)) return false;
    is_tied = is_tied || truth.counter(rival).top_rank == counter.top_rank;
  }
  return is_tied;
}

bool is_about_the_same(const v1::RuleOnSight& first, const v1::RuleOnSight& second) {
  return first.unit() == second.unit() && first.side() == second.side();
}

void update_desk(const Corrections& corrections, v1::Desk& desk) {
  std::set<std::string> gone;
  for (const Corrections::Unit& each : corrections.units) {
    if (each.fate != Corrections::Fate::stays) gone.insert(each.original.id());
  }
  const auto is_gone = [&](const auto& item) { return gone.contains(item.unit()); };
  erase_from(*desk.mutable_rulings(), is_gone);
  erase_from(*desk.mutable_entered_dice(), is_gone);
  for (const v1::RuleOnSight& ruling : corrections.rulings) {
    erase_from(*desk.mutable_rulings(),
               [&](const v1::RuleOnSight& each) { return is_about_the_same(each, ruling); });
    if (ruling.ruling() != v1::SIGHT_RULING_UNSPECIFIED) *desk.add_rulings() = ruling;
  }
}

void play_out(const ResolutionContext& context, const Corrections& corrections) {
  Revision revision{{}, {}, {}, corrections.rulings, corrections.conditions};
  if (revision.conditions == context.truth().conditions()) revision.conditions.reset();
  for (const Corrections::Unit& each : corrections.units) {
    if (each.fate == Corrections::Fate::stays) {
      revision.placed.push_back(placing_of(context.truth(), each));
    } else if (each.index) {
      (each.fate == Corrections::Fate::destroyed ? revision.destroyed : revision.removed)
          .push_back(*each.index);
    }
  }
  context.edit_desk([&](v1::Desk& desk) { update_desk(corrections, desk); });
  context.disclosure.revise(std::move(revision));
}

/// A side is told nothing of its patrols, or of a unit that was added and taken off at one instant.
void tell_owners_whose_doing_it_is(const ResolutionContext& context,
                                   const Corrections& corrections) {
  const Scenario& scenario = context.scenario();
  std::map<SeatIndex, v1::Notice> notices;
  for (const Corrections::Unit& each : corrections.units) {
    const bool is_seen = each.index ? !context.truth().is_patrol(*each.index)
                                    : each.fate == Corrections::Fate::stays;
    if (!is_seen) continue;
    SeatIndex owner = scenario.find_side(each.original.side()).value();
    if (scenario.has_couriers())
      owner = scenario.viewer_of(owner, each.original.formation(), context.truth().retired());
    notices[owner].mutable_corrected()->add_units(each.original.id());
  }
  for (auto& [owner, notice] : notices) context.notify(owner, std::move(notice));
}

/// In free play, the replay marks the referee's edits as it does the players'.
void make_for_the_referee(const ResolutionContext& context, const Corrections& corrections,
                          const std::string& kind) {
  tell_owners_whose_doing_it_is(context, corrections);
  if (!context.scenario().public_rules.free_play || corrections.units.empty()) {
    play_out(context, corrections);
    return;
  }
  v1::Event event;
  *event.mutable_edited() = make_and_record(context, corrections);
  event.mutable_edited()->set_seat(std::string(referee_name));
  event.mutable_edited()->set_kind(kind);
  context.outbox.to_referee(event);
}

void correct(const ResolutionContext& context, const v1::Order& order) {
  Corrections corrections;
  resolve_into(corrections, context, referee_seat(context.scenario()), order);
  make_for_the_referee(context, corrections, name_of_kind(order));
}

/// The held corrections that can still be made. One may depend on another that was withdrawn, so
/// each is checked again on a copy of the game, from which nothing is sent.
Corrections those_that_stand(const ResolutionContext& context) {
  Truth truth = context.truth();
  std::vector<Knowledge> seats = context.outbox.seats();
  EncodedEntry unsent;
  EventOutbox outbox(context.scenario(), seats, unsent);
  Disclosure disclosure(truth, outbox);
  const ResolutionContext trial{disclosure, outbox, context.dice_secret, context.now_ms,
                                context.contacts_may_be_stale};
  Corrections corrections;
  for (v1::Order order : context.facts().desk().corrections()) {
    order.clear_assumed_sequence();
    if (check_order(trial.seat_context(referee_seat(context.scenario())), order)) continue;
    correct(trial, order);
    resolve_into(corrections, context, referee_seat(context.scenario()), order);
  }
  return corrections;
}

}  // namespace

v1::Unit Corrections::Unit::corrected() const {
  v1::Unit unit = original;
  overwrite(edit, unit);
  if (arrives) unit.set_arrives(*arrives);
  return unit;
}

Corrections::Unit& entry_for(const SenderContext& context, const std::string& id) {
  std::vector<Corrections::Unit>& units = context.corrections->units;
  const auto found = std::ranges::find_if(units, [&](const Corrections::Unit& each) {
    return each.fate == Corrections::Fate::stays && each.original.id() == id;
  });
  if (found != units.end()) return *found;
  const UnitIndex index = context.truth().find_unit(id).value();
  return units.emplace_back(Corrections::Unit{index, own_unit(context.truth(), index), {}});
}

void destroy_units(const SenderContext& context, const v1::Destroy& order) {
  take_off(context, order.units(), Corrections::Fate::destroyed);
}

void remove_units(const SenderContext& context, const v1::Remove& order) {
  if (!order.to_tray()) {
    take_off(context, order.units(), Corrections::Fate::removed);
    return;
  }
  for (const std::string& id : order.units())
    entry_for(context, id).arrives = turn_that_never_comes;
}

void add_unit(const SenderContext& context, const v1::AddUnit& order) {
  const Seat& sender = context.sender();
  v1::Unit unit = order.unit();
  unit.set_id(context.id_for_new_unit(unit.id()));
  if (!sender.is_referee()) unit.set_side(sender.side);
  if (unit.formation().empty() && !sender.formations.empty())
    unit.set_formation(sender.formations.front());
  if (unit.in_tray()) {
    unit.set_arrives(turn_that_never_comes);
    *unit.mutable_at() = place_of(context.truth().board(), context.truth().board().middle());
  }
  spell_markers(context.scenario(), *unit.mutable_markers());
  unit.clear_shown_to();
  unit.clear_target();
  unit.clear_top_rank();
  unit.clear_zone();
  unit.clear_standing_orders();
  unit.clear_attempts();
  unit.clear_stirred();
  unit.clear_patrol();
  unit.clear_waypoint();
  unit.clear_march();
  fill_in_defaults(context.scenario(), sender, unit);
  unit.set_movement_left(unit.movement());
  context.corrections->units.push_back({std::nullopt, std::move(unit), {}});
}

void edit_unit(const SenderContext& context, const v1::EditUnit& edit) {
  Corrections::Unit& entry = entry_for(context, edit.id());
  v1::EditUnit& merged = entry.edit;
  // Merging would add to these, and they are to be replaced.
  if (edit.has_at()) merged.clear_at();
  if (edit.has_traits()) merged.clear_traits();
  if (edit.has_markers()) merged.clear_markers();
  if (edit.has_shown_markers()) merged.clear_shown_markers();
  merged.MergeFrom(edit);
  if (edit.has_markers())
    spell_markers(context.scenario(), *merged.mutable_markers()->mutable_names());
  if (!context.sender().is_referee()) merged.clear_at();
  const bool is_in_the_tray =
      entry.arrives.value_or(entry.original.arrives()) == turn_that_never_comes;
  if (edit.has_at() && merged.has_at() && is_in_the_tray) entry.arrives = 0;
}

void rule_on_sight(const SenderContext& context, const v1::RuleOnSight& order) {
  std::erase_if(context.corrections->rulings,
                [&](const v1::RuleOnSight& each) { return is_about_the_same(each, order); });
  context.corrections->rulings.push_back(order);
}

void set_conditions(const SenderContext& context, const v1::SetConditions& order) {
  std::optional<Conditions>& conditions = context.corrections->conditions;
  conditions = overlaid(conditions.value_or(context.truth().conditions()),
                        conditions_in(order.conditions()));
  if (context.sender().is_referee()) return;
  v1::Announced details;
  for (const Condition& condition : *conditions) {
    if (std::ranges::count(order.conditions(), condition.name, &v1::Setting::name) == 0) continue;
    v1::Setting& set = *details.add_conditions();
    set.set_name(condition.name);
    set.set_value(condition.value);
  }
  context.announce(v1::ANNOUNCEMENT_CONDITIONS, std::move(details));
}

v1::Edit make_and_record(const ResolutionContext& context, const Corrections& corrections) {
  const Truth& truth = context.truth();
  v1::Edit edit;
  // A target would tell the side's other formations where the enemy is.
  const auto record = [&](UnitIndex unit, v1::Unit& into) {
    into = own_unit(truth, unit);
    into.clear_target();
  };
  for (const Corrections::Unit& each : corrections.units) {
    if (!each.index) continue;
    v1::Unit& before = *edit.add_before();
    record(*each.index, before);
    if (each.fate != Corrections::Fate::stays && is_on_top_by_a_tie(truth, *each.index))
      before.set_top_rank(before.top_rank() + 1);
    if (each.fate == Corrections::Fate::destroyed)
      edit.set_loss(edit.loss() + truth.counter(*each.index).strength);
  }
  play_out(context, corrections);
  for (const Corrections::Unit& each : corrections.units) {
    if (each.fate == Corrections::Fate::stays)
      record(truth.find_unit(each.original.id()).value(), *edit.add_after());
  }
  return edit;
}

void correct_or_hold(const ResolutionContext& context, const v1::Order& order) {
  if (context.facts().desk().review() == v1::REVIEW_WAITING) {
    context.edit_desk([&](v1::Desk& desk) { *desk.add_corrections() = order; });
  } else {
    correct(context, order);
  }
}

void make_corrections(const ResolutionContext& context) {
  if (context.facts().desk().corrections().empty()) return;
  const Corrections corrections = those_that_stand(context);
  context.edit_desk([&](v1::Desk& desk) {
    desk.clear_corrections();
    for (const Corrections::Unit& each : corrections.units) {
      if (each.fate != Corrections::Fate::stays) continue;
      if (each.edit.has_at()) desk.add_pinned_places(each.edit.id());
      if (each.edit.has_strength()) desk.add_pinned_strengths(each.edit.id());
    }
  });
  make_for_the_referee(context, corrections, "release");
}

}  // namespace vedette
