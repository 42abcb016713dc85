#include "rules/umpire/recon/patrols.hpp"

#include <fmt/format.h>

#include "rules/seat/checks/order_check.hpp"
#include "rules/seat/queries/route.hpp"
#include "rules/umpire/movement/movement.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_sightings_reported = 20;

Spot goal_of(const Truth& truth, UnitIndex unit) {
  const std::vector<Spot>& round = truth.card(unit).patrol;
  return round[truth.counter(unit).waypoint % round.size()];
}

/// The patrol's route is planned from the terrain alone, with no knowledge of the enemy.
v1::Move next_leg(const ResolutionContext& context, UnitIndex unit) {
  const Truth& truth = context.truth();
  const Counter& counter = truth.counter(unit);
  const Knowledge nothing;
  const SeatContext seat_context{context.scenario().public_rules, nothing,
                                 context.scenario().seat(counter.side)};
  v1::Move move;
  move.add_units(truth.card(unit).id);
  for (const RouteStep& step :
       route_to(seat_context, {counter.at}, counter.traits, goal_of(truth, unit))) {
    if (step.cost > counter.movement_left || move.path_size() == longest_path) break;
    *move.add_path() = place_of(truth.board(), step.spot);
  }
  return move;
}

bool vanishes(const ResolutionContext& context, UnitIndex patrol) {
  if (!context.book().has<effect::Vanishes>()) return false;
  const Truth& truth = context.truth();
  for (UnitIndex enemy = 0; enemy < truth.unit_count(); ++enemy) {
    const Counter& counter = truth.counter(enemy);
    if (!counter.on_board || counter.dummy ||
        truth.scenario().are_friends(counter.side, truth.counter(patrol).side))
      continue;
    const auto peril = context.book().last<effect::Vanishes>(truth.situation(patrol, enemy));
    if (peril && context.roll_for(*peril.rule, patrol) >= peril->face) return true;
  }
  return false;
}

void report_in(const ResolutionContext& context, UnitIndex patrol) {
  const Truth& truth = context.truth();
  const SideIndex side = truth.counter(patrol).side;
  std::set<std::pair<Spot, std::string>> seen;
  for (const UnitIndex unit : truth.sight().opponents_near(patrol)) {
    const Perception perception = truth.observations().is_forced_hidden(side, unit)
                                      ? Perception()
                                      : truth.observations().look(patrol, unit);
    if (perception.observed)
      seen.emplace(truth.counter(unit).at,
                   perception.examined ? truth.card(unit).type : "something");
  }
  std::vector<std::string> sightings;
  for (const auto& [spot, type] : seen) {
    if (sightings.size() < most_sightings_reported)
      sightings.push_back(fmt::format("{} at {}", type, truth.board().label(spot)));
  }

  const UnitCard& card = truth.card(patrol);
  v1::Event event;
  event.mutable_notice()->set_turn(truth.moment().turn);
  v1::Reported& report = *event.mutable_notice()->mutable_reported();
  report.set_side(truth.scenario().sides[side].id);
  *report.mutable_at() = place_of(truth.board(), truth.counter(patrol).at);
  report.set_text(
      fmt::format("{}, at {}, sees {}.", card.name.empty() ? card.id : card.name,
                  label_of(truth.board(), report.at()),
                  sightings.empty() ? "nobody" : fmt::to_string(fmt::join(sightings, "; "))));
  context.outbox.to_viewer_and_referee(truth.scenario().viewer_at(truth.commander_of(patrol)),
                                       event);
}

}  // namespace

void send_out_patrols(const ResolutionContext& context, std::span<const UnitIndex> units) {
  const Truth& truth = context.truth();
  std::vector<UnitIndex> patrols;
  std::vector<v1::Move> moves;
  for (const UnitIndex unit : units) {
    const Counter& counter = truth.counter(unit);
    // A patrol with no movement left has already moved in this phase.
    if (!truth.is_patrol(unit) || !counter.on_board || counter.movement_left == Movement{})
      continue;
    patrols.push_back(unit);
    if (!context.is_place_pinned(unit) && !counter.markers.has(Marker::engaged))
      moves.push_back(next_leg(context, unit));
  }
  std::erase_if(moves, [](const v1::Move& move) { return move.path().empty(); });
  if (patrols.empty()) return;
  make_moves(context, moves);

  std::erase_if(patrols, [&](UnitIndex unit) { return !truth.counter(unit).on_board; });
  context.edit(patrols, [&](Counter& counter, UnitIndex unit) {
    const Length near_enough = truth.board().is_table() ? truth.board().step() : 0;
    if (truth.board().gap({counter.at}, {goal_of(truth, unit)}) <= near_enough) {
      counter.waypoint =
          static_cast<std::uint32_t>((counter.waypoint + 1) % truth.card(unit).patrol.size());
    }
    counter.movement_left = {};
    counter.on_board = !vanishes(context, unit);
  });
  context.tidy_desk();
  for (const UnitIndex unit : patrols) {
    if (truth.counter(unit).on_board) report_in(context, unit);
  }
}

}  // namespace vedette
