#include "tests/reference/sampler.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

namespace vedette::test {
namespace {

constexpr int rim_points = 24;
/// A tolerance for the engine's rounding, in its units.
constexpr double leeway = 20;

double turn_between(Place first, Place second) {
  return first.real() * second.imag() - first.imag() * second.real();
}

/// How deep the line goes into the obstacle, at the most that is found. -1 if the line misses.
double deepest_along(Place start, Place end, const Obstacle& obstacle, double enough) {
  const Outline& outline = *obstacle.outline;
  std::vector<double> cuts = shares_crossing(outline, start, end);
  std::erase_if(cuts, [&](double cut) { return cut <= obstacle.from || cut >= obstacle.to; });
  cuts.insert(cuts.end(), {obstacle.from, obstacle.to});
  std::ranges::sort(cuts);
  double deepest = cuts.size() > 2 ? 0 : -1;
  for (std::size_t index = 1; index < cuts.size(); ++index) {
    for (const double share : {0.5, 0.2, 0.8}) {
      const double along = std::lerp(cuts[index - 1], cuts[index], share);
      const double depth = depth_in(outline, start + (end - start) * along);
      deepest = std::max(deepest, depth < 0 ? -1 : depth);
      if (deepest > enough) return deepest;
      if (depth < 0) break;
    }
  }
  return deepest;
}

double deepest_among(Place start, Place end, const std::vector<Obstacle>& obstacles,
                     double enough) {
  double deepest = -1;
  for (const Obstacle& each : obstacles) {
    if (deepest <= enough) deepest = std::max(deepest, deepest_along(start, end, each, enough));
  }
  return deepest;
}

}  // namespace

Place as_place(Point point) {
  return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

double depth_in(const Outline& outline, Place place) {
  double nearest = std::numeric_limits<double>::max();
  bool inside = false;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Place start = as_place(outline[index]) - place;
    const Place end = as_place(outline[(index + 1) % outline.size()]) - place;
    const Place edge = end - start;
    const double along =
        -(start.real() * edge.real() + start.imag() * edge.imag()) / std::norm(edge);
    nearest = std::min(nearest, std::norm(start + edge * std::clamp(along, 0.0, 1.0)));
    const bool straddles = (start.imag() > 0) != (end.imag() > 0);
    if (straddles && start.real() - start.imag() * edge.real() / edge.imag() > 0) inside = !inside;
  }
  return inside ? std::sqrt(nearest) : -std::sqrt(nearest);
}

std::vector<double> shares_crossing(const Outline& outline, Place start, Place end) {
  std::vector<double> shares;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Place corner = as_place(outline[index]);
    const Place edge = as_place(outline[(index + 1) % outline.size()]) - corner;
    const double slant = turn_between(end - start, edge);
    if (slant == 0) continue;
    const double on_line = turn_between(corner - start, edge) / slant;
    const double on_edge = turn_between(corner - start, end - start) / slant;
    if (on_edge >= 0 && on_edge <= 1 && on_line > 0 && on_line < 1) shares.push_back(on_line);
  }
  return shares;
}

std::vector<Place> rim_of(Circle circle, int points) {
  if (circle.radius <= 0) return {circle.centre};
  std::vector<Place> rim;
  rim.reserve(static_cast<std::size_t>(points));
  for (int index = 0; index < points; ++index) {
    rim.push_back(circle.centre + std::polar(circle.radius, 2 * std::numbers::pi * index / points));
  }
  return rim;
}

Answer sample_lines(Circle from, Circle to, const std::vector<Obstacle>& obstacles) {
  // No line is farther from the one between the centres than this.
  const double radius = std::max(from.radius, to.radius);
  const double middle = deepest_among(from.centre, to.centre, obstacles, radius + leeway);
  if (middle < 0) return Answer::yes;
  if (middle > radius + leeway) return Answer::no;

  const double spacing = radius * std::numbers::pi / rim_points + leeway;
  const std::vector<Place> ends = rim_of(to, rim_points);
  Answer answer = Answer::no;
  for (const Place start : rim_of(from, rim_points)) {
    for (const Place end : ends) {
      const double depth = deepest_among(start, end, obstacles, spacing);
      if (depth < 0) return Answer::yes;
      if (depth <= spacing) answer = Answer::perhaps;
    }
  }
  return answer;
}

}  // namespace vedette::test
