#include "rules/umpire/movement/courses.hpp"

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/unit_ids.hpp"

namespace vedette {
namespace {

/// As far as the unit's own seat knows.
bool has_room_at(const ResolutionContext& context, UnitIndex unit, Spot spot) {
  const PublicRules& public_rules = context.scenario().public_rules;
  const SeatContext seat_context = context.seat_context_of(unit);
  const std::string& id = context.truth().card(unit).id;
  Strings ids;
  *ids.Add() = public_rules.free_play ? own_id(id, seat_context.command()) : id;
  return public_rules.has_room_for(seat_context.crowd_at(place_of(public_rules.board, spot), ids) +
                                   1);
}

/// A move straight ahead, as far as `budget` and the board allow, that ends where there is room.
std::optional<v1::Move> straight_on(const ResolutionContext& context, UnitIndex unit, Facing facing,
                                    Movement budget) {
  const PublicRules& public_rules = context.scenario().public_rules;
  const Board& board = public_rules.board;
  const Spot start = context.truth().counter(unit).at;
  const Length step = board.is_table() ? board.table().gauge.stride : board.step();
  v1::Move move;
  move.add_units(context.truth().card(unit).id);

  const Mobility mobility{{context.truth().counter(unit).traits}};
  std::vector<Spot> path;
  Movement spent;
  while (std::ssize(path) < longest_path) {
    const Spot here = path.empty() ? start : path.back();
    const Spot next = board.is_table() ? board.ahead(start, facing, step * (std::ssize(path) + 1))
                                       : board.ahead(here, facing, step);
    if (!board.contains(next)) break;
    const Leg leg = public_rules.leg(board.is_table() ? start : here, next, mobility);
    if (leg.barrier != nullptr) break;
    spent = board.is_table() ? leg.cost : spent + leg.cost;
    if (spent > budget + Movement{board.is_table() ? 10 : 0}) break;
    path.push_back(next);
  }
  while (!path.empty() && !has_room_at(context, unit, path.back())) path.pop_back();
  if (path.empty()) return std::nullopt;
  for (const Spot spot : std::span(path).last(board.is_table() ? 1 : path.size()))
    *move.add_path() = place_of(board, spot);
  return move;
}

/// The party's direction of travel when it stopped.
Facing heading_of(const Board& board, const Party& party) {
  Spot corner = party.start;
  for (const Stride& stride : std::span(party.path).first(party.strides_taken - 1)) {
    if (stride.ends_its_leg) corner = stride.to;
  }
  return board.bearing(corner, party.path[party.strides_taken - 1].to);
}

/// The party must have entered the smoke, not just gone round it.
bool went_through_smoke(const Truth& truth, const Party& party) {
  if (party.blocked || party.strides_taken == 0) return false;
  const auto taken = std::span(party.path).first(party.strides_taken);
  return std::ranges::any_of(truth.sight().clouds().all(), [&](const Cloud& cloud) {
    const auto is_inside = [&](const Stride& stride) {
      return encloses(cloud.outline, stride.to.point());
    };
    return cloud.kind == CloudKind::smoke && !encloses(cloud.outline, party.start.point()) &&
           !is_inside(taken.back()) && std::ranges::any_of(taken, is_inside) &&
           !crossings_of(cloud.outline, party.start.point(), taken.back().to.point()).empty();
  });
}

}  // namespace

std::vector<v1::Move> held_courses(const ResolutionContext& context,
                                   std::span<const UnitIndex> units) {
  std::vector<v1::Move> moves;
  if (!context.book().has<effect::HoldsCourse>() || context.scenario().public_rules.free_play)
    return moves;
  const Truth& truth = context.truth();
  for (const UnitIndex unit : units) {
    const Counter& counter = truth.counter(unit);
    const bool is_free = truth.is_patrol(unit) || context.is_place_pinned(unit) ||
                         counter.markers.has(Marker::engaged);
    if (is_free || !context.book().last<effect::HoldsCourse>(truth.situation(unit))) continue;
    if (auto move = straight_on(context, unit, counter.figure.facing, counter.movement_left))
      moves.push_back(std::move(*move));
  }
  return moves;
}

std::vector<v1::Move> charge_on(const ResolutionContext& context, std::span<const Party> parties) {
  const Truth& truth = context.truth();
  std::vector<v1::Move> moves;
  if (!context.book().has<effect::Charge>()) return moves;
  std::map<UnitIndex, const Party*> chargers;
  for (const Party& party : parties) {
    if (!went_through_smoke(truth, party)) continue;
    for (const UnitIndex unit : party.units) chargers[unit] = &party;
  }
  std::vector<Change> changes;
  for (const auto& [unit, party] : chargers) {
    Counter counter = truth.counter(unit);
    if (!counter.on_board || counter.markers.has(Marker::charged) || truth.is_patrol(unit))
      continue;
    const auto charge = context.book().last<effect::Charge>(truth.situation(unit));
    if (!charge) continue;
    const int face = context.roll_for(*charge.rule, unit);
    const Movement bonus{face >= charge->face ? charge->bonus : 0};
    context.tell_of_roll(*charge.rule, unit, face, face >= charge->face);
    counter.markers.add(Marker::charged);
    counter.movement_left = counter.movement_left + bonus;
    changes.push_back({unit, counter});
    if (!context.scenario().public_rules.seals_orders() || party->halted) continue;
    if (auto move = straight_on(context, unit, heading_of(truth.board(), *party), bonus))
      moves.push_back(std::move(*move));
  }
  if (!changes.empty()) context.disclosure.change(changes);
  return moves;
}

}  // namespace vedette
