#include "rules/seat/route.hpp"

#include <functional>
#include <map>
#include <queue>
#include <set>

#include "rules/seat/wire.hpp"

namespace vedette {
namespace {

constexpr int largest_reach = 5000;

struct Arrival {
  Movement cost;
  Hex hex;
  Hex previous;
  auto operator<=>(const Arrival&) const = default;
};

/// Gives the hexes that can be reached, cheapest first, starting with `start`.
class Search {
 public:
  Search(const Theatre& theatre, std::set<Hex> barred, Hex start, bool off_road)
      : theatre_(theatre), barred_(std::move(barred)), off_road_(off_road) {
    frontier_.push({{}, start, start});
  }

  std::optional<Arrival> next() {
    while (!frontier_.empty()) {
      const Arrival arrival = frontier_.top();
      frontier_.pop();
      if (!settled_.emplace(arrival.hex, arrival).second) continue;
      for (const Hex direction : hex_directions) consider(arrival, arrival.hex + direction);
      return arrival;
    }
    return std::nullopt;
  }

  const Arrival& at(Hex hex) const { return settled_.at(hex); }

 private:
  void consider(const Arrival& from, Hex to) {
    if (!theatre_.map.grid.contains(to) || barred_.contains(to) || settled_.contains(to)) return;
    frontier_.push({from.cost + step_cost(theatre_, from.hex, to, off_road_).cost, to, from.hex});
  }

  const Theatre& theatre_;
  std::set<Hex> barred_;
  bool off_road_;
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> frontier_;
  std::map<Hex, Arrival> settled_;
};

std::set<Hex> hexes_of_contacts(const Command& command) {
  std::set<Hex> held;
  for (const auto& [id, contact] : command.knowledge.contacts()) {
    held.insert(command.hex_of(contact.at()));
  }
  return held;
}

}  // namespace

std::vector<RouteStep> route_to(const Command& command, Hex start, Hex goal) {
  std::set<Hex> held = hexes_of_contacts(command);
  const int near_enough = held.contains(goal) ? 1 : 0;
  Search search(command.theatre, std::move(held), start, false);
  while (const auto arrival = search.next()) {
    if (distance(arrival->hex, goal) > near_enough) continue;
    std::vector<RouteStep> route;
    for (Arrival step = *arrival; step.hex != start; step = search.at(step.previous)) {
      route.push_back({step.hex, step.cost});
    }
    std::ranges::reverse(route);
    return route;
  }
  return {};
}

v1::Reach reach_of(const Command& command, const v1::AskReach& question) {
  const Theatre& theatre = command.theatre;
  Movement budget = Movement::from_points(most_movement);
  for (const std::string& id : question.units()) {
    budget = std::min(budget, Movement::from_points(command.knowledge.unit(id)->movement_left()));
  }
  const Hex start = command.hex_of(command.knowledge.unit(question.units(0))->at());
  Search search(theatre, theatre.at_once ? std::set<Hex>() : hexes_of_contacts(command), start,
                question.off_road());
  search.next();
  v1::Reach reach;
  for (auto arrival = search.next(); arrival && arrival->cost <= budget; arrival = search.next()) {
    if (reach.hexes_size() == largest_reach) {
      reach.set_truncated(true);
      break;
    }
    v1::Reached& reached = *reach.add_hexes();
    *reached.mutable_at() = place_of(command.grid(), arrival->hex);
    *reached.mutable_previous() = place_of(command.grid(), arrival->previous);
    reached.set_cost(arrival->cost.points());
    if (theatre.stacking_limit == 0) continue;
    reached.set_full(!theatre.has_room_for(command.crowd_at(reached.at(), question.units()) +
                                           static_cast<std::size_t>(question.units_size())));
  }
  return reach;
}

}  // namespace vedette
