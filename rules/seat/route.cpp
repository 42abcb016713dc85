#include "rules/seat/route.hpp"

#include <functional>
#include <map>
#include <queue>
#include <set>

#include "rules/seat/wire.hpp"

namespace vedette {

std::vector<RouteStep> route_to(const Theatre& theatre, const Knowledge& knowledge, Hex start,
                                Hex goal) {
  const HexGrid& grid = theatre.map.grid;
  std::set<Hex> held;
  for (const auto& [id, contact] : knowledge.contacts()) held.insert(*hex_at(grid, contact.at()));
  const int near_enough = held.contains(goal) ? 1 : 0;

  struct Arrival {
    Movement cost;
    Hex hex;
    Hex previous;
    auto operator<=>(const Arrival&) const = default;
  };
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> frontier;
  std::map<Hex, Arrival> settled;
  for (frontier.push({{}, start, start}); !frontier.empty();) {
    const Arrival arrival = frontier.top();
    frontier.pop();
    if (!settled.emplace(arrival.hex, arrival).second) continue;
    if (distance(arrival.hex, goal) <= near_enough) {
      std::vector<RouteStep> route;
      for (Arrival step = arrival; step.hex != start; step = settled.at(step.previous)) {
        route.push_back({step.hex, step.cost});
      }
      std::ranges::reverse(route);
      return route;
    }
    for (const Hex direction : hex_directions) {
      const Hex next = arrival.hex + direction;
      if (!grid.contains(next) || held.contains(next) || settled.contains(next)) continue;
      frontier.push({arrival.cost + step_cost(theatre, arrival.hex, next).cost, next, arrival.hex});
    }
  }
  return {};
}

}  // namespace vedette
