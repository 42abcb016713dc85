#include "rules/seat/queries/route.hpp"

#include <functional>
#include <queue>

#include "rules/seat/hazards.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette {
namespace {

constexpr int largest_reach = 5000;

struct Arrival {
  /// The A* estimate: `cost` plus a lower bound on the cost of the rest of the path.
  Movement estimated_total;
  Movement cost;
  Spot spot;
  Spot previous;
  int steps = 0;

  auto operator<=>(const Arrival&) const = default;
};

/// On hexes: whether what the seat knows would stop movers with these traits there.
bool stops_at(const SeatContext& context, const Mobility& mobility, Spot spot) {
  const PublicRules& public_rules = context.public_rules;
  const Board& board = public_rules.board;
  if (board.is_table()) return false;
  const auto is_hostile = [&](std::string_view side) {
    return !public_rules.are_friends(context.seat.side, side);
  };
  const auto lies_there = [&](const v1::Hazard& hazard) {
    return hazard.has_at() && is_hostile(hazard.side()) && stand_of(board, hazard).at == spot;
  };
  if (std::ranges::any_of(context.knowledge.hazards(), lies_there)) return true;
  const std::optional<ZonesOfControl>& zones = public_rules.zones_of_control;
  const auto slips_by = [&](TraitSet traits) { return traits.any_of(zones->ignored_by); };
  if (!zones || std::ranges::all_of(mobility.traits, slips_by)) return false;
  const auto controls_it = [&](const KnownContact* contact) {
    const auto has_a_zone = [&](const v1::SeenUnit& unit) {
      return !Vocabulary<Trait>{public_rules.traits}.set_of(unit.traits()).any_of(zones->not_from);
    };
    return is_hostile(side_of(*contact)) &&
           zones->reaches(board, stand_of(board, *contact), {}, {spot}) &&
           (zones->not_from.empty() || std::ranges::any_of(contact->units(), has_a_zone));
  };
  return std::ranges::any_of(context.contacts_within(zones->range, {spot}), controls_it);
}

LabelIndex::Label label_for(Spot spot) {
  return LabelIndex::Label(static_cast<std::uint32_t>(spot.point().x * 1'000'003 + spot.point().y));
}

/// A* search. Yields the reachable places, lowest estimate first, starting with the mover's own.
class Search {
 public:
  /// `remaining` is the heuristic: a lower bound on the distance from a place to the goal.
  Search(const SeatContext& context, const Stand& mover, bool avoids_contacts, Mobility mobility,
         std::function<Length(Spot)> remaining)
      : context_(context),
        mover_(mover),
        avoids_contacts_(avoids_contacts && !context.knowledge.contacts().empty()),
        mobility_(std::move(mobility)),
        remaining_(std::move(remaining)) {
    frontier_.push({{}, {}, mover.at, mover.at});
  }

  /// With `minds_stops`, no path leads on from a place where the movers would be stopped.
  std::optional<Arrival> next(bool minds_stops = false) {
    while (!frontier_.empty()) {
      const Arrival arrival = frontier_.top();
      frontier_.pop();
      if (find(arrival.spot) != nullptr) continue;
      by_spot_.add(label_for(arrival.spot), static_cast<std::uint32_t>(settled_.size()));
      settled_.push_back(arrival);
      if (minds_stops && stops_at(context_, mobility_, arrival.spot)) return arrival;
      for (const Spot spot : context_.board().steps_from(arrival.spot)) consider(arrival, spot);
      return arrival;
    }
    return std::nullopt;
  }

  void refuse_paths_over(Movement cost) { budget_ = cost; }
  void refuse_steps_over(Movement cost) { dearest_step_ = cost; }

  std::vector<RouteStep> route_to(Spot settled) const {
    std::vector<RouteStep> route;
    for (const Arrival* step = find(settled); step->steps > 0; step = find(step->previous))
      route.push_back({step->spot, step->cost});
    std::ranges::reverse(route);
    return route;
  }

 private:
  /// Null unless it is settled.
  const Arrival* find(Spot spot) const {
    const Arrival* found = nullptr;
    by_spot_.visit_candidates(label_for(spot), [&](std::uint32_t index) {
      if (settled_[index].spot == spot) found = &settled_[index];
    });
    return found;
  }

  void consider(const Arrival& from, Spot to) {
    if (find(to) != nullptr) return;
    const Leg leg = context_.public_rules.leg(from.spot, to, mobility_);
    if (leg.barrier != nullptr || (dearest_step_ && leg.cost > *dearest_step_)) return;
    const Movement cost = from.cost + leg.cost;
    if (budget_ && cost > *budget_) return;
    if (avoids_contacts_ && context_.is_barred(mover_.moved_to(from.spot), to)) return;
    const Movement least_left{
        static_cast<Length>(Wide{remaining_(to)} * least_rate_.worth / whole_length)};
    frontier_.push({cost + least_left, cost, to, from.spot, from.steps + 1});
  }

  const SeatContext& context_;
  Stand mover_;
  bool avoids_contacts_;
  Mobility mobility_;
  std::function<Length(Spot)> remaining_;
  Movement least_rate_ = least_cost_of(context_.public_rules.movement_costs, whole_length);
  std::optional<Movement> budget_;
  std::optional<Movement> dearest_step_;
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> frontier_;
  std::vector<Arrival> settled_;
  LabelIndex by_spot_;
};

}  // namespace

std::vector<RouteStep> route_to(const SeatContext& context, const Stand& start, TraitSet traits,
                                Spot goal, Length within) {
  return route_for(context, start, {{traits}}, std::nullopt, goal, within);
}

std::vector<RouteStep> route_for(const SeatContext& context, const Stand& start,
                                 const Mobility& mobility, std::optional<Movement> dearest_step,
                                 Spot goal, Length within, int longest_search) {
  const Board& board = context.board();
  // Steps in compass directions may never land exactly on the goal.
  if (board.is_table()) within = std::max(within, board.step());
  const bool is_held =
      std::ranges::any_of(context.knowledge.contacts(), [&](const KnownContact& contact) {
        return !context.is_colleague(contact) &&
               board.overlap(start.moved_to(goal), stand_of(board, contact));
      });
  if (is_held) within += board.step();
  const auto remaining = [&](Spot spot) {
    return std::max<Length>(board.gap(start.moved_to(spot), {goal}) - within, 0);
  };
  Search search(context, start, true, mobility, remaining);
  if (dearest_step) search.refuse_steps_over(*dearest_step);
  Arrival nearest = search.next().value();
  for (int tried = 0; tried < longest_search && remaining(nearest.spot) > 0; ++tried) {
    const auto arrival = search.next();
    if (!arrival) break;
    if (remaining(arrival->spot) < remaining(nearest.spot)) nearest = *arrival;
  }
  return search.route_to(nearest.spot);
}

bool visit_reach(const SeatContext& context, const Stand& start, const Mobility& mobility,
                 Movement budget, const std::function<bool(const Reached&)>& visit) {
  Search search(context, start, !context.public_rules.at_once, mobility,
                [](Spot) { return Length{0}; });
  search.refuse_paths_over(budget);
  search.next();
  const bool minds_stops = !context.seat.is_referee();
  for (auto arrival = search.next(minds_stops); arrival; arrival = search.next(minds_stops)) {
    const auto path = [&] {
      std::vector<Spot> spots;
      for (const RouteStep& step : search.route_to(arrival->spot)) spots.push_back(step.spot);
      return spots;
    };
    if (!visit({arrival->spot, arrival->previous, arrival->cost, arrival->steps, path}))
      return false;
  }
  return true;
}

v1::Reach reach_of(const SeatContext& context, const v1::AskReach& question) {
  const PublicRules& public_rules = context.public_rules;
  const Strings& ids = question.units();
  Movement budget = Movement::from_points(most_movement);
  for (const std::string& id : ids)
    budget = std::min(budget, Movement::from_points(context.knowledge.unit(id)->movement_left()));
  v1::Reach reach;
  const auto add = [&](const Reached& place) {
    if (reach.places_size() == largest_reach) return false;
    v1::Reached& reached = *reach.add_places();
    *reached.mutable_at() = place_of(public_rules.board, place.spot);
    *reached.mutable_previous() = place_of(public_rules.board, place.previous);
    reached.set_cost(place.cost.points());
    if (public_rules.stacking_limit == 0) return true;
    reached.set_full(!public_rules.has_room_for(context.crowd_at(reached.at(), ids) +
                                                static_cast<std::size_t>(ids.size())));
    return true;
  };
  reach.set_truncated(!visit_reach(context, context.stand_of(ids),
                                   context.mobility_of(ids, question.off_road()), budget, add));
  return reach;
}

}  // namespace vedette
