#include "rules/sight/policies/tactical.hpp"

#include <utility>

namespace vedette {
namespace {

bool crosses_a_hedge(const HexMap& map, const Obstacles& obstacles, Hex hex, std::size_t side) {
  return std::ranges::any_of(map.hexsides_of(hex, side), [&](const Hexside& each) {
    return std::ranges::count(obstacles.hedges, each.feature) > 0;
  });
}

/// What stops the line in the hex that it has just entered. `End::target` if nothing does.
TraceResult::End what_ends(const Obstacles& obstacles, TerrainSet terrain, TraceResult& course) {
  if (course.behind_hedge) return TraceResult::End::hedge;
  if (terrain.any_of(obstacles.blocking)) return TraceResult::End::limiting_terrain;
  if (terrain.any_of(obstacles.thinning)) {
    if (course.first_light_woods) return TraceResult::End::light_woods;
    course.first_light_woods = course.last;
  }
  return TraceResult::End::target;
}

}  // namespace

TraceResult follow_trace(const HexMap& map, const Obstacles& obstacles, Hex from, Hex to,
                         Lean lean) {
  TraceResult course;
  course.last = from;
  LineWalk walk(to - from, lean);
  while (course.last != to && course.end == TraceResult::End::target) {
    const std::size_t side = walk.next_side();
    const bool hedged = crosses_a_hedge(map, obstacles, course.last, side);
    (course.last == from ? course.ignored_own_hedge : course.behind_hedge) = hedged;
    course.last = course.last + hex_directions[side];
    if (course.last == to) break;
    course.end = map.rises_between(from, course.last, to)
                     ? TraceResult::End::high_ground
                     : what_ends(obstacles, map.terrain_at(course.last), course);
  }
  course.touched_a_corner = walk.has_touched_a_corner();
  return course;
}

TraceResult better_course(const HexMap& map, const Obstacles& obstacles, Hex from, Hex to) {
  const auto drawbacks = [](const TraceResult& course) {
    return std::pair(course.end != TraceResult::End::target, course.behind_hedge);
  };
  const TraceResult left = follow_trace(map, obstacles, from, to, Lean::left);
  if (!left.touched_a_corner || drawbacks(left) == drawbacks({})) return left;
  const TraceResult right = follow_trace(map, obstacles, from, to, Lean::right);
  return drawbacks(right) < drawbacks(left) ? right : left;
}

TacticalJudge::TacticalJudge(const TacticalRules& rules, const HexMap& map,
                             const Conditions& conditions)
    : rules_(&rules), map_(&map) {
  set_conditions(conditions);
  if (rules.height_adds == 0) return;
  const auto [lowest, highest] = std::ranges::minmax(map.elevation);
  relief_ = highest - lowest;
}

bool TacticalJudge::set_conditions(const Conditions& conditions) {
  const bool is_night = !rules_->night.empty() && all_hold(rules_->night, conditions);
  return std::exchange(is_night_, is_night) != is_night;
}

int TacticalJudge::reach() const {
  const int across_the_map = map_->grid.columns + map_->grid.rows;
  return std::min(full_range({{}, {}, relief_}, {}), across_the_map);
}

TacticalJudge::Stance TacticalJudge::stance_of(const Counter& unit) const {
  const Hex hex = unit.at.hex();
  return {hex, map_->terrain_at(hex), map_->elevation_at(hex), !unit.dummy,
          unit.markers.has(Marker::spotted)};
}

Perception TacticalJudge::perceive(const Stance& observer, const Stance& target) const {
  if (!at_best(observer, target).observed) return {};
  const int apart = distance(observer.at, target.at);
  const TraceResult course = better_course(*map_, rules_->obstacles, observer.at, target.at);
  const bool observed = course.end == TraceResult::End::target &&
                        apart <= spotting_range(observer, target, course.behind_hedge);
  return {observed, observed};
}

Perception TacticalJudge::at_best(const Stance& observer, const Stance& target) const {
  const bool is_in_range = observer.has_eyes && distance(observer.at, target.at) <=
                                                    spotting_range(observer, target, false);
  return {is_in_range, is_in_range};
}

int TacticalJudge::full_range(const Stance& observer, const Stance& target) const {
  if (is_night_) return rules_->night_range;
  const int levels = std::max(observer.elevation - target.elevation, 0) / rules_->height_step;
  return rules_->day_range + levels * rules_->height_adds;
}

bool TacticalJudge::is_in_limiting_terrain(const Stance& target) const {
  return target.terrain.any_of(rules_->obstacles.blocking | rules_->obstacles.thinning);
}

int TacticalJudge::spotting_range(const Stance& observer, const Stance& target,
                                  bool behind_hedge) const {
  int range = full_range(observer, target);
  if (target.spotted) return range;
  if (is_in_limiting_terrain(target) || behind_hedge || target.elevation > observer.elevation) {
    range = std::min(range, rules_->limited_range);
  }
  return target.terrain.any_of(rules_->engulfing) ? std::min(range, rules_->engulfed_range) : range;
}

}  // namespace vedette
