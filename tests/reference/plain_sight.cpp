#include "tests/reference/plain_sight.hpp"

#include "tests/reference/plain_operational.hpp"

namespace vedette::test {
namespace {

Perceptions plain_operational(const Scenario& scenario, const std::vector<Counter>& counters,
                              const Conditions& conditions) {
  const PlainOperational sight(scenario, counters, conditions);
  Perceptions perceptions(scenario.sides.size(), std::vector<Perception>(counters.size()));
  for (UnitIndex index = 0; index < counters.size(); ++index) {
    const Counter& target = counters[index];
    if (!target.on_board) continue;
    for (SideIndex side = 0; side < scenario.sides.size(); ++side)
      perceptions[side][index].examined = sight.aircraft_examine(side, target);
    for (const Counter& observer : counters) {
      if (!observer.on_board || observer.dummy || observer.side == target.side) continue;
      if (distance(observer.at.hex(), target.at.hex()) > sight.longest_range()) continue;
      const Perception seen = sight.look(observer, target, sight.scouts(observer));
      Perception& all = perceptions[observer.side][index];
      all = {all.observed || seen.observed, all.examined || seen.examined};
    }
  }
  return perceptions;
}

}  // namespace

std::set<Hex> plain_trace(Hex from, Hex to, int lean) {
  // x is in half-sides and y in half-heights, so a true dot product counts y three times.
  const auto x_of = [](Hex hex) { return 3 * hex.q; };
  const auto y_of = [](Hex hex) { return 2 * hex.r + hex.q; };
  const int x = x_of(to - from);
  const int y = y_of(to - from);
  std::set<Hex> entered;
  for (const Hex offset : offsets_within(distance(from, to))) {
    const int along = x_of(offset) * x + 3 * y_of(offset) * y;
    int corners_on_one_side = 0;
    for (const auto& [dx, dy] : {std::pair{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}) {
      const int across = x * (y_of(offset) + dy) - y * (x_of(offset) + dx);
      if (2 * across + lean > 0) ++corners_on_one_side;
    }
    const bool straddles = corners_on_one_side > 0 && corners_on_one_side < 6;
    if (straddles && along > 0 && along <= x * x + 3 * y * y) entered.insert(from + offset);
  }
  return entered;
}

bool is_a_ridge(const HexMap& map, Hex hex, Hex from, Hex to) {
  if (!map.elevation_blocks || !map.grid.contains(hex)) return false;
  int ends_below = 0;
  for (const Hex end : {from, to}) {
    if (map.elevation_at(end) < map.elevation_at(hex))
      ends_below += distance(end, hex) == 1 ? 2 : 1;
  }
  return ends_below >= 2;
}

Conditions plain_conditions(const Scenario& scenario, const Conditions& weather) {
  Conditions conditions = weather;
  for (const Rule& rule : scenario.book().rules) {
    const auto* fog = std::get_if<effect::CountsAsNight>(&rule.effect);
    if (fog != nullptr && holds_under(rule, weather)) conditions = overlaid(weather, fog->night);
  }
  return conditions;
}

bool holds_under(const Rule& rule, const Conditions& conditions) {
  for (const bool wanted : {true, false}) {
    for (const ConditionKind& clause : (wanted ? rule.when : rule.unless).conditions) {
      const bool holds = std::ranges::any_of(clause.values, [&](const std::string& value) {
        return all_hold({{clause.name, value}}, conditions);
      });
      if (holds != wanted) return false;
    }
  }
  return true;
}

Perceptions plain_sight(const Scenario& scenario, const std::vector<Counter>& counters,
                        const Conditions& weather) {
  const Conditions conditions = plain_conditions(scenario, weather);
  if (std::holds_alternative<OperationalRules>(scenario.sight)) {
    return plain_operational(scenario, counters, conditions);
  }
  Perceptions perceptions(scenario.sides.size(), std::vector<Perception>(counters.size()));
  for (UnitIndex index = 0; index < counters.size(); ++index) {
    const Counter& target = counters[index];
    for (const Counter& observer : counters) {
      if (!target.on_board || !observer.on_board || observer.dummy || observer.side == target.side)
        continue;
      const Perception seen = scenario.board().is_table()
                                  ? plain_table(scenario, observer, target)
                                  : plain_tactical(scenario, observer, target, conditions);
      Perception& best = perceptions[observer.side][index];
      const bool is_better =
          seen.is_disclosed() && (!best.is_disclosed() || seen.grade < best.grade);
      if (is_better) best = seen;
    }
  }
  return perceptions;
}

}  // namespace vedette::test
