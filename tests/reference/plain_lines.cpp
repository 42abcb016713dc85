#include "tests/reference/plain_lines.hpp"

#include <algorithm>
#include <numbers>

namespace vedette::test {
namespace {

/// More than the engine's rounding, in its units.
constexpr double near_enough = 8;

/// The line between the centres. Places on it are distances from the observer's.
struct CentreLine {
  const Model& observer;
  const Model& target;
  double length = std::abs(target.base.centre - observer.base.centre);

  Place at(double along) const {
    return observer.base.centre + (target.base.centre - observer.base.centre) * (along / length);
  }
  double height_at(double along) const {
    return std::lerp(observer.eye(), target.eye(), along / length);
  }

  /// The stretches between the bases that no outline, nor any of `cuts`, divides.
  std::vector<std::pair<double, double>> stretches(double margin, std::vector<double> cuts) const {
    const double first = observer.base.radius + margin;
    const double last = length - target.base.radius - margin;
    if (first >= last) return {};
    for (const Area& area : observer.table->areas()) {
      for (const double share : shares_crossing(area.outline, at(0), at(length)))
        cuts.push_back(share * length);
    }
    std::erase_if(cuts, [&](double cut) { return cut <= first || cut >= last; });
    cuts.insert(cuts.end(), {first, last});
    std::ranges::sort(cuts);
    std::vector<std::pair<double, double>> all;
    for (std::size_t index = 1; index < cuts.size(); ++index)
      all.emplace_back(cuts[index - 1], cuts[index]);
    return all;
  }
};

/// The height that clears a wood. None does unless a model stands above the wood's floor.
std::optional<double> treetops(const Area& wood, const Model& observer, const Model& target) {
  double floor = floor_of(*observer.table, wood);
  for (const Model* model : {&observer, &target}) {
    if (model->is_in(wood.outline)) floor = std::max(floor, model->floor);
  }
  if (wood.height == 0 || std::max(observer.floor, target.floor) <= floor) return std::nullopt;
  return floor + real(wood.height);
}

struct Thicket {
  const Area* area;
  double depth;
};

Answer is_too_deep(std::span<const Thicket> thickets, const Model& observer, const Model& target) {
  if (thickets.empty()) return Answer::no;
  const CentreLine line{observer, target};
  std::vector<double> levels;
  for (const Thicket& each : thickets) {
    const auto top = treetops(*each.area, observer, target);
    if (top && observer.eye() != target.eye())
      levels.push_back(line.length * (*top - observer.eye()) / (target.eye() - observer.eye()));
  }
  // The shares of what can be seen through that are surely used up, and that may be.
  double least = 0;
  double most = 0;
  for (const auto& [from, to] : line.stretches(0, levels)) {
    double surely_used = 0;
    double perhaps_used = 0;
    for (const auto& [area, depth] : thickets) {
      const auto top = treetops(*area, observer, target);
      if (top && line.height_at((from + to) / 2) > *top) continue;
      const double inside = depth_in(area->outline, line.at((from + to) / 2));
      if (inside > near_enough)
        surely_used = std::max(surely_used, (to - from - near_enough) / depth);
      if (inside > -near_enough)
        perhaps_used = std::max(perhaps_used, (to - from + near_enough) / depth);
    }
    least += surely_used;
    most += perhaps_used;
  }
  return least <= 1 && most > 1 ? Answer::perhaps : surely(least > 1);
}

Answer passes_walls(std::span<const Area* const> walls, const Model& observer,
                    const Model& target) {
  std::vector<Obstacle> all_round;
  std::vector<Obstacle> overhead;
  bool has_a_low_one = false;
  for (const Area* wall : walls) {
    all_round.push_back({&wall->outline});
    const auto top = treetops(*wall, observer, target);
    const bool is_low = top && *top <= std::max(observer.eye(), target.eye());
    overhead.push_back(is_low ? below(*top, wall->outline, observer, target.eye())
                              : all_round.back());
    has_a_low_one = has_a_low_one || is_low;
  }
  const Answer round = sample_lines(observer.base, target.base, all_round);
  if (round == Answer::yes || !has_a_low_one) return round;
  return std::max(round, sees_past(observer, target, overhead));
}

/// How far it is from `start`, going that way, to the outline. At most as long as `way`.
double run_from(const Outline& outline, Place start, Place way) {
  const std::vector<double> shares = shares_crossing(outline, start, start + way);
  return std::abs(way) * (shares.empty() ? 1 : std::ranges::min(shares));
}

/// Whether a bank of the area near `place` is parallel to `way`. An end of it is no bank.
Answer has_a_bank_along(const Outline& outline, Place place, Place way, double degrees) {
  std::vector<std::pair<Place, Place>> edges;
  double twice_the_area = 0;
  double perimeter = 0;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const auto [start, end] = edges.emplace_back(
        as_place(outline[index]) - place, as_place(outline[(index + 1) % outline.size()]) - place);
    twice_the_area += (std::conj(start) * end).imag();
    perimeter += std::abs(end - start);
  }
  const double width = std::abs(twice_the_area) / perimeter;
  const double nearest = std::abs(depth_in(outline, place));
  Answer answer = Answer::no;
  for (const auto& [start, end] : edges) {
    const Place along = (end - start) / std::abs(end - start);
    const double foot = std::clamp(-(std::conj(along) * start).real(), 0.0, std::abs(end - start));
    const double away = std::abs(start + along * foot);
    const double turn = std::abs(std::arg(way / along)) * 180 / std::numbers::pi;
    const double run = run_from(outline, place, along * 3.0 * width) +
                       run_from(outline, place, -along * 3.0 * width);
    const Answer is_near = away <= nearest + 1e-3
                               ? Answer::yes
                               : is_positive(std::max(width, nearest) - away, near_enough);
    answer =
        std::max(answer, std::min({is_near, is_positive(degrees - std::min(turn, 180 - turn), 1e-3),
                                   is_positive(run - 2 * width, 4 * near_enough)}));
  }
  return answer;
}

Answer is_in_shadow(double behind, double top, double multiplier, const Model& target) {
  if (top <= target.floor) return Answer::no;
  return is_positive((top - target.floor) * multiplier - behind, near_enough);
}

bool was_fired_by(const Cloud& cloud, const Model& model) {
  if (!cloud.source) return false;
  const double overlap =
      real(cloud.source->radius - model.table->gauge.contact) + model.base.radius;
  return std::abs(as_place(cloud.source->centre) - model.base.centre) <= std::max(overlap, 0.0);
}

Answer do_meet(const Outline& first, const Outline& second) {
  Answer answer = Answer::no;
  for (const auto& [one, other] : {std::pair(&first, &second), {&second, &first}}) {
    for (std::size_t index = 0; index < one->size(); ++index) {
      const Place start = as_place((*one)[index]);
      const Place end = as_place((*one)[(index + 1) % one->size()]);
      answer = std::max({answer, is_positive(depth_in(*other, start), 1),
                         opposite(sample_lines({start}, {end}, {{other}}))});
    }
  }
  return answer;
}

}  // namespace

TerrainSet terrain_under(const Tabletop& table, Place place) {
  place = {std::clamp(place.real(), 1.0, real(table.width - 1)),
           std::clamp(place.imag(), 1.0, real(table.depth - 1))};
  TerrainSet terrain;
  for (const Area& area : table.areas()) {
    if (depth_in(area.outline, place) > 1e-6) terrain.add(area.terrain);
  }
  return terrain.empty() ? TerrainSet{bare_ground} : terrain;
}

Answer has_a_line(const LineRules& rules, const Model& observer, const Model& target) {
  std::vector<const Area*> walls;
  std::vector<Thicket> thickets;
  for (const Area& area : observer.table->areas()) {
    if (rules.blocking.has(area.terrain) && !observer.is_in(area.outline) &&
        !target.is_in(area.outline)) {
      walls.push_back(&area);
    } else if (rules.depths.contains(area.terrain)) {
      thickets.push_back({&area, real(rules.depths.at(area.terrain))});
    }
  }
  Answer answer = opposite(is_too_deep(thickets, observer, target));
  if (answer != Answer::no) answer = std::min(answer, passes_walls(walls, observer, target));
  return answer == Answer::no ? answer : std::min(answer, is_in_true_sight(observer, target));
}

Answer goes_through(TerrainSet terrain, const Model& observer, const Model& target) {
  const CentreLine line{observer, target};
  Answer answer = Answer::no;
  for (const auto& [from, to] : line.stretches(real(observer.table->gauge.contact), {})) {
    Answer is_listed = Answer::no;
    Answer is_bare = Answer::yes;
    for (const Area& area : observer.table->areas()) {
      const Answer inside =
          is_positive(depth_in(area.outline, line.at((from + to) / 2)), near_enough);
      if (terrain.has(area.terrain)) is_listed = std::max(is_listed, inside);
      is_bare = std::min(is_bare, opposite(inside));
    }
    if (terrain.has(bare_ground)) is_listed = std::max(is_listed, is_bare);
    answer = std::max(answer, std::min(is_listed, is_positive(to - from, near_enough)));
  }
  return answer;
}

Answer goes_deeper_than(Length depth, TerrainSet terrain, const Model& observer,
                        const Model& target) {
  std::vector<Thicket> thickets;
  std::vector<Obstacle> pieces;
  for (const Area& area : observer.table->areas()) {
    if (!terrain.has(area.terrain)) continue;
    thickets.push_back({&area, real(depth)});
    pieces.push_back({&area.outline});
  }
  const Answer is_deep = is_too_deep(thickets, observer, target);
  if (is_deep == Answer::no) return is_deep;
  return std::min(is_deep, opposite(sample_lines(observer.base, target.base, pieces)));
}

Answer runs_along(TerrainSet terrain, double degrees, const Model& observer, const Model& target) {
  Answer answer = Answer::no;
  for (const Area& area : observer.table->areas()) {
    if (!terrain.has(area.terrain) || depth_in(area.outline, target.base.centre) <= 0) continue;
    answer = std::max(answer, has_a_bank_along(area.outline, target.base.centre,
                                               target.base.centre - observer.base.centre, degrees));
  }
  return answer;
}

Answer is_in_dead_ground(TerrainSet screens, double multiplier, const Model& observer,
                         const Model& target) {
  const CentreLine line{observer, target};
  // A line that grazes a corner may count either way, so it is tried a little to each side.
  const Place aside = (line.at(1) - line.at(0)) * Place(0, 1);
  Answer answer = Answer::no;
  for (const Area& area : observer.table->areas()) {
    if (!screens.has(area.terrain) || observer.touches(area.outline) ||
        target.touches(area.outline))
      continue;
    const double top = floor_of(*observer.table, area) + (area.raised ? 0 : real(area.height));
    const auto hides_along = [&](Place shift) {
      const auto shares =
          shares_crossing(area.outline, line.at(0) + shift, line.at(line.length) + shift);
      if (shares.empty()) return Answer::no;
      const double behind = line.length * (1 - std::ranges::max(shares)) - target.base.radius;
      return is_in_shadow(behind, top, multiplier, target);
    };
    const Answer left = hides_along(aside);
    answer = std::max(answer, left == hides_along(-aside) ? left : Answer::perhaps);
  }
  return answer;
}

Answer is_in_dead_ground(const Model& troops, double multiplier, const Model& observer,
                         const Model& target) {
  const Place way = target.base.centre - observer.base.centre;
  const Place offset = troops.base.centre - observer.base.centre;
  // Its real part is along the line, and its imaginary part to one side.
  const Place place = offset * std::abs(way) / way;
  if (place.real() <= 0 || std::norm(offset) >= std::norm(way)) return Answer::no;
  const double behind =
      std::abs(target.base.centre - troops.base.centre) - troops.base.radius - target.base.radius;
  return std::min(is_positive(troops.base.radius - std::abs(place.imag()), 1),
                  is_in_shadow(behind, troops.eye(), multiplier, target));
}

Answer is_behind_smoke(std::span<const Cloud> clouds, const Model& observer, const Model& target) {
  std::vector<Obstacle> surely_in_the_way;
  std::vector<Obstacle> perhaps_in_the_way;
  for (const Cloud& cloud : clouds) {
    if (cloud.kind != CloudKind::smoke || observer.is_in(cloud.outline) ||
        target.is_in(cloud.outline))
      continue;
    Answer is_own = Answer::no;
    for (const Cloud& other : clouds) {
      if (!cloud.source || !(was_fired_by(other, observer) || was_fired_by(other, target)))
        continue;
      is_own =
          std::max(is_own, &other == &cloud ? Answer::yes : do_meet(cloud.outline, other.outline));
    }
    if (is_own == Answer::no) surely_in_the_way.push_back({&cloud.outline});
    if (is_own != Answer::yes) perhaps_in_the_way.push_back({&cloud.outline});
  }
  const Answer at_least = opposite(sample_lines(observer.base, target.base, surely_in_the_way));
  const bool is_settled =
      surely_in_the_way.size() == perhaps_in_the_way.size() ||
      at_least == opposite(sample_lines(observer.base, target.base, perhaps_in_the_way));
  return is_settled ? at_least : Answer::perhaps;
}

}  // namespace vedette::test
