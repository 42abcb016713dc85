#include <algorithm>

#include "tests/reference/plain_sight.hpp"

namespace vedette::test {
namespace {

bool has_a_hedge(const HexMap& map, const TacticalRules& rules, Hex here, Hex next) {
  return std::ranges::any_of(map.hexsides_between(here, next), [&](const Hexside& side) {
    return std::ranges::count(rules.obstacles.hedges, side.feature) > 0;
  });
}

/// The range at which the target would be observed along this trace, ignoring light. -1 if never.
int range_by_trace(const HexMap& map, const TacticalRules& rules, Hex from, const Counter& target,
                   int lean) {
  const TerrainSet limiting = rules.obstacles.blocking;
  const TerrainSet light = rules.obstacles.thinning;
  const Hex to = target.at.hex();
  std::set<Hex> ahead = plain_trace(from, to, lean);
  bool behind_hedge = false;
  int light_woods = 0;
  for (Hex here = from; here != to;) {
    const bool ends_here =
        here != from && (behind_hedge || light_woods == 2 || is_a_ridge(map, here, from, to) ||
                         map.terrain_at(here).any_of(limiting));
    if (ends_here) return -1;
    const Hex next = std::ranges::min(ahead, {}, [&](Hex hex) {
      const Hex way = hex - from;
      return (2 * way.q + way.r) * (to - from).q + (way.q + 2 * way.r) * (to - from).r;
    });
    ahead.erase(next);
    behind_hedge = here != from && has_a_hedge(map, rules, here, next);
    if (map.terrain_at(next).any_of(light)) ++light_woods;
    here = next;
  }
  int range = HexGrid::longest_side * 2;
  if (target.markers.has(Marker::spotted)) return range;
  if (behind_hedge || map.elevation_at(to) > map.elevation_at(from) ||
      map.terrain_at(to).any_of(limiting | light))
    range = rules.limited_range;
  return map.terrain_at(to).any_of(rules.engulfing) ? std::min(range, rules.engulfed_range) : range;
}

}  // namespace

Perception plain_tactical(const Scenario& scenario, const Counter& observer, const Counter& target,
                          const Conditions& conditions) {
  const auto& rules = std::get<TacticalRules>(scenario.sight);
  const HexMap& map = scenario.board().hexes();
  const Hex from = observer.at.hex();
  const int above = map.elevation_at(from) - map.elevation_at(target.at.hex());
  int range = rules.day_range;
  if (above > 0) range += above / rules.height_step * rules.height_adds;
  if (!rules.night.empty() && all_hold(rules.night, conditions)) range = rules.night_range;

  const int apart = distance(from, target.at.hex());
  const bool observed = apart <= range && (apart <= range_by_trace(map, rules, from, target, 1) ||
                                           apart <= range_by_trace(map, rules, from, target, -1));
  return {observed, observed};
}

}  // namespace vedette::test
