#include "rules/umpire/free_play/edits.hpp"

#include <map>

#include "rules/seat/checks/site_check.hpp"
#include "rules/seat/order_kinds.hpp"
#include "rules/seat/unit_ids.hpp"
#include "rules/umpire/movement/control.hpp"
#include "rules/umpire/movement/hazards.hpp"
#include "rules/umpire/referee/corrections.hpp"
#include "rules/umpire/resolution.hpp"
#include "rules/umpire/state/own_view.hpp"

namespace vedette {
namespace {

/// Units that were to be put at one place.
struct Arrival {
  Stand stand;
  std::vector<std::string> ids;
  /// The other sides' units that are in their way.
  std::set<UnitIndex> met;
};

/// Takes back each arrival, and each growth of a base, that would land on another side's unit.
std::map<Spot, Arrival> judge_arrivals(const Truth& truth, Corrections& corrections) {
  std::map<Spot, Arrival> arrivals;
  for (Corrections::Unit& each : corrections.units) {
    if (each.fate != Corrections::Fate::stays) continue;
    const Counter counter = counter_in(truth.scenario(), each.corrected());
    const Counter* was = each.index ? &truth.counter(*each.index) : nullptr;
    const bool was_on_board = was != nullptr && was->on_board;
    if (!counter.on_board || (was_on_board && counter.figure.base <= was->figure.base)) continue;
    Arrival& arrival =
        arrivals.try_emplace(counter.at, Arrival{counter.stand(), {}, {}}).first->second;
    arrival.stand.include(counter.stand());
    arrival.ids.push_back(each.original.id());
    for (const UnitIndex other : truth.sight().units_within(0, counter.stand())) {
      if (truth.counter(other).side == counter.side ||
          !truth.board().overlap(counter.stand(), truth.counter(other).stand()))
        continue;
      arrival.met.insert(other);
      if (was_on_board) each.edit.set_base(units_in(was->figure.base));
      if (!was_on_board) each.arrives = turn_that_never_comes;
    }
  }
  return arrivals;
}

/// A look that cost nothing would find hidden units for free, so they learn of it too: from a
/// contact if the side has units beside the place, and otherwise from a report.
void turn_back(const ResolutionContext& context, SeatIndex seat, const Arrival& arrival,
               std::vector<UnitIndex> units) {
  const Truth& truth = context.truth();
  context.disclosure.halt({{{std::move(units), arrival.stand.at, v1::HALT_CAUSE_UNSPECIFIED, {}}}});
  std::vector<std::pair<UnitIndex, UnitIndex>> touches;
  for (const UnitIndex own : truth.sight().units_within(truth.board().beside(), arrival.stand)) {
    if (!truth.is_in_command_of(seat, own) || truth.is_patrol(own)) continue;
    for (const UnitIndex other : arrival.met) touches.emplace_back(own, other);
  }
  context.disclosure.touch(touches);
  if (!touches.empty()) return;
  std::set<Viewer> holders;
  for (const UnitIndex other : arrival.met) holders.insert(truth.viewer_of(other));
  holders.erase(no_viewer);
  for (const Viewer holder : holders) {
    v1::Notice notice;
    v1::Reported& report = *notice.mutable_reported();
    report.set_side(context.scenario().seat(holder).side);
    report.set_text("Another side tried to bring units on at " +
                    truth.board().label(arrival.stand.at) + ", and found yours in the way.");
    *report.mutable_at() = place_of(truth.board(), arrival.stand.at);
    context.outbox.to_viewer_and_referee(holder, context.event_of(std::move(notice)));
  }
}

/// `holdings` are the places that the side held before, where there is nothing new to meet.
void complete_arrivals(const ResolutionContext& context, SeatIndex seat,
                       const std::map<Spot, Arrival>& arrivals, const std::set<Spot>& holdings) {
  const Truth& truth = context.truth();
  for (const auto& [spot, arrival] : arrivals) {
    std::vector<UnitIndex> units;
    units.reserve(arrival.ids.size());
    for (const std::string& id : arrival.ids) units.push_back(truth.find_unit(id).value());
    if (!arrival.met.empty()) turn_back(context, seat, arrival, units);
    std::erase_if(units, [&](UnitIndex unit) { return !truth.counter(unit).on_board; });
    if (units.empty() || holdings.contains(spot) || truth.moment().turn == 0) continue;
    meet_hazards(context, units, std::nullopt);
    std::vector<UnitIndex> controllers = controllers_of(truth, units, std::nullopt);
    if (controllers.empty()) continue;
    context.disclosure.halt(
        {{{units, std::nullopt, v1::HALT_CAUSE_ZONE_OF_CONTROL, std::move(controllers)}}});
  }
}

std::set<Spot> holdings_among(const Truth& truth, SeatIndex seat,
                              const std::map<Spot, Arrival>& arrivals) {
  std::set<Spot> holdings;
  for (const auto& [spot, arrival] : arrivals) {
    for (const UnitIndex unit : truth.sight().units_at(spot)) {
      if (truth.is_in_command_of(seat, unit) && !truth.is_patrol(unit)) holdings.insert(spot);
    }
  }
  return holdings;
}

using Rulings = google::protobuf::RepeatedPtrField<v1::RuleOnSight>;

void copy_rulings(const Rulings& rulings, const std::string& from, const std::string& to,
                  std::vector<v1::RuleOnSight>& copies) {
  for (const v1::RuleOnSight& ruling : rulings) {
    if (ruling.unit() == from) copies.emplace_back(ruling).set_unit(to);
  }
}

/// A unit that the referee has hidden must not be seen because its owner made a slip and undid it.
void suspend_rulings(const ResolutionContext& context, const std::string& side,
                     const Corrections& corrections) {
  const v1::Desk& now = context.facts().desk();
  if (now.rulings().empty() && now.suspended_rulings().empty()) return;
  std::set<std::string> back;
  std::vector<v1::RuleOnSight> suspended;
  for (const Corrections::Unit& each : corrections.units) {
    const std::string id = qualified_id(each.original.id(), side);
    if (each.fate != Corrections::Fate::stays)
      copy_rulings(now.rulings(), each.original.id(), id, suspended);
  }
  for (const v1::RuleOnSight& restored : corrections.rulings)
    back.insert(qualified_id(restored.unit(), side));
  context.edit_desk([&](v1::Desk& desk) {
    erase_from(*desk.mutable_suspended_rulings(),
               [&](const v1::RuleOnSight& each) { return back.contains(each.unit()); });
    desk.mutable_suspended_rulings()->Add(suspended.begin(), suspended.end());
  });
}

}  // namespace

void bring_on(const SenderContext& context, const v1::BringOn& order) {
  for (const std::string& id : order.units()) {
    Corrections::Unit& entry = entry_for(context, id);
    *entry.original.mutable_at() = order.at();
    entry.original.set_movement_left(entry.original.movement());
    entry.arrives = 0;
  }
}

void split_unit(const SenderContext& context, const v1::Split& order) {
  Corrections::Unit& parent = entry_for(context, order.unit());
  parent.edit.set_strength(parent.original.strength() - order.strength());
  v1::Unit part = parent.original;
  part.set_id(context.id_for_new_unit(order.new_id()));
  if (!order.name().empty()) part.set_name(order.name());
  part.set_strength(order.strength());
  part.clear_top_rank();
  copy_rulings(context.facts().desk().rulings(), order.unit(), part.id(),
               context.corrections->rulings);
  context.corrections->units.push_back({std::nullopt, std::move(part), {}});
}

void merge_units(const SenderContext& context, const v1::Merge& order) {
  std::uint32_t strength = 0;
  for (const std::string& id : order.units()) {
    Corrections::Unit& entry = entry_for(context, id);
    strength += entry.original.strength();
    if (id != order.units(0)) entry.fate = Corrections::Fate::removed;
  }
  entry_for(context, order.units(0)).edit.set_strength(strength);
}

void undo_edit(const SenderContext& context, const v1::Undo& /*order*/) {
  const v1::Edit& edit = *context.outbox.known_to(context.seat).last_edit_by(context.sender().name);
  const auto is_among = [](const auto& units, const v1::Unit& unit) {
    return std::ranges::count(units, unit.id(), &v1::Unit::id) > 0;
  };
  for (const v1::Unit& unit : edit.after()) {
    if (is_among(edit.before(), unit)) continue;
    entry_for(context, context.truth().true_id(context.seat, unit.id())).fate =
        Corrections::Fate::removed;
  }
  for (v1::Unit unit : edit.before()) {
    unit.clear_shown_to();
    if (!is_among(edit.after(), unit)) {
      unit.set_id(context.id_for_new_unit(unit.id()));
      copy_rulings(context.facts().desk().suspended_rulings(),
                   qualified_id(unit.id(), context.scenario().command_at(context.seat)), unit.id(),
                   context.corrections->rulings);
      context.corrections->units.push_back({std::nullopt, std::move(unit), {}});
      continue;
    }
    v1::Unit& now = entry_for(context, context.truth().true_id(context.seat, unit.id())).original;
    unit.set_id(now.id());
    unit.set_top_rank(now.top_rank());
    *unit.mutable_shown_to() = now.shown_to();
    *unit.mutable_standing_orders() = now.standing_orders();
    if (now.has_target()) *unit.mutable_target() = now.target();
    now = std::move(unit);
  }
}

void edit_by_hand(const ResolutionContext& context, SeatIndex seat, const v1::Order& order) {
  const Seat& sender = context.scenario().seat(seat);
  Corrections corrections;
  resolve_into(corrections, context, seat, order);
  const std::map<Spot, Arrival> arrivals = judge_arrivals(context.truth(), corrections);
  const std::set<Spot> holdings = holdings_among(context.truth(), seat, arrivals);

  v1::Event event;
  v1::Edit& edit = order.has_undo() ? *event.mutable_edit_undone() : *event.mutable_edited();
  const v1::Edit* undone = context.outbox.known_to(seat).last_edit_by(sender.name);
  const v1::Edit taken_back = order.has_undo() ? *undone : v1::Edit();
  suspend_rulings(context, context.scenario().command_at(seat), corrections);
  edit = make_and_record(context, corrections);
  complete_arrivals(context, seat, arrivals, holdings);
  if (corrections.units.empty()) return;
  if (order.has_undo()) {
    // The record is of the edit that was taken back, but with the ids that its units have now.
    edit.mutable_before()->Swap(edit.mutable_after());
    edit.set_loss(taken_back.loss());
  }
  edit.set_seat(sender.name);
  edit.set_side(sender.side);
  edit.set_kind(order.has_undo() ? taken_back.kind() : name_of_kind(order));
  context.outbox.to_command_and_referee(seat, event);
}

}  // namespace vedette
