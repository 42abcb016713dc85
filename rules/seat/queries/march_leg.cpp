#include "rules/seat/queries/march_leg.hpp"

#include "rules/seat/checks/play_check.hpp"

namespace vedette {
namespace {

/// A place where the column could stop, and how many of its route's places it has then reached.
struct Stop {
  Spot at;
  int reached = 0;
};

/// On a table, the farthest point on the way to `to` that the budget pays for.
Point farthest_towards(const PublicRules& public_rules, Point from, Point to,
                       const Mobility& mobility, Movement budget) {
  const Length whole = distance(from, to);
  const auto at = [&](Length part) { return from + scaled(to - from, part, whole); };
  Length paid = 0;
  for (Length unpaid = whole; unpaid - paid > 1;) {
    const Length middle = (paid + unpaid) / 2;
    (public_rules.leg(from, at(middle), mobility).cost <= budget ? paid : unpaid) = middle;
  }
  return paid == 0 ? from : at(paid);
}

/// In order along the route. On a table there is one at each step, so that it can stop short.
std::vector<Stop> stops_within(const SeatContext& context, const v1::Route& route,
                               const Mobility& mobility, Movement budget) {
  const Board& board = context.board();
  std::vector<Stop> stops;
  Spot here = context.spot_of(route.start());
  for (int index = 0; index < route.path_size(); ++index) {
    const Spot next = context.spot_of(route.path(index));
    const Movement cost = context.public_rules.leg(here, next, mobility).cost;
    if (board.is_table()) {
      const Point from = here.point();
      const Point end = cost <= budget ? next.point()
                                       : farthest_towards(context.public_rules, from, next.point(),
                                                          mobility, budget);
      const Length length = distance(from, end);
      for (Length part = board.step(); part < length; part += board.step())
        stops.push_back({from + scaled(end - from, part, length), index});
      // What rounding leaves of its movement is not worth a move.
      if (cost > budget && length > board.step() / 100) stops.push_back({end, index});
    }
    if (cost > budget) break;
    stops.push_back({next, index + 1});
    budget = budget - cost;
    here = next;
  }
  return stops;
}

}  // namespace

MarchLeg next_leg_of(const SeatContext& context, const Strings& ids) {
  const v1::Route& route = context.knowledge.unit(ids[0])->march();
  Movement budget = Movement::from_points(most_movement);
  Movement full = budget;
  for (const std::string& id : ids) {
    const KnownUnit& unit = *context.knowledge.unit(id);
    budget = std::min(budget, Movement::from_points(unit.movement_left()));
    full = std::min(full, Movement::from_points(unit.movement()));
  }
  const Mobility mobility = context.mobility_of(ids, route.off_road());
  const std::vector<Stop> stops = stops_within(context, route, mobility, budget);

  MarchLeg leg;
  if (stops.empty() && stops_within(context, route, mobility, full).empty()) {
    leg.obstacle = fault(v1::REJECTION_CODE_NOT_ENOUGH_MOVEMENT,
                         "its next step costs more than a whole turn's movement");
  }
  *leg.move.mutable_units() = ids;
  leg.move.set_off_road(route.off_road());
  for (auto stop = stops.rbegin(); stop != stops.rend(); ++stop) {
    const auto reached = route.path().begin() + stop->reached;
    const v1::Place end = place_of(context.board(), stop->at);
    leg.move.mutable_path()->Assign(route.path().begin(), reached);
    if (stop->reached == 0 || !same_place(end, *(reached - 1))) *leg.move.add_path() = end;
    leg.obstacle = check_move({context}, leg.move);
    if (!leg.obstacle) {
      leg.is_cut_short = stop != stops.rbegin();
      leg.rest = route;
      *leg.rest.mutable_start() = end;
      leg.rest.mutable_path()->DeleteSubrange(0, stop->reached);
      return leg;
    }
    if (leg.obstacle->code() != v1::REJECTION_CODE_COMMITTED) continue;
    leg.obstacle.reset();
    break;
  }
  leg.move.clear_path();
  return leg;
}

}  // namespace vedette
