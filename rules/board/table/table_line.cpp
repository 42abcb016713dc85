#include "rules/board/table/table_line.hpp"

#include <algorithm>
#include <array>

#include "rules/board/table/corridor.hpp"
#include "rules/board/table/tangent.hpp"

namespace vedette {
namespace {

// Rounding margins. Tangents are drawn one `hair` outside a base, and count as reaching it within
// two. They clear a corner by one `hair`, and a rounded point by `rounded_point_margin`.
constexpr Length hair = 1;
constexpr Length rounded_point_margin = 3;
constexpr Length shadow_margin = 8;

/// A point that a candidate line may touch: a corner, or where an edge crosses a circle.
struct Pin {
  Disc disc;
  /// The neighbouring corners. A line is tangent at a corner only if both are on the same side.
  Point before;
  Point after;
};

Disc grown(Disc disc, Length by) {
  return {disc.centre, disc.radius + by};
}

void pin_corners(const Outline& outline, Disc from, Disc to, std::vector<Pin>& pins) {
  const Length reach = std::max(from.radius, to.radius) + shadow_margin;
  const std::size_t count = outline.size();
  for (std::size_t index = 0; index < count; ++index) {
    if (std::is_gt(compare_distance(outline[index], from.centre, to.centre, reach))) continue;
    pins.push_back({{outline[index], hair},
                    outline[(index + count - 1) % count],
                    outline[(index + 1) % count]});
  }
}

void pin_cuts(const Outline& outline, Disc circle, std::vector<Pin>& pins) {
  any_edge(outline, [&](Point start, Point end) {
    if (std::is_gteq(compare_distance(circle.centre, start, end, circle.radius))) return false;
    const auto edge = Tangent::between({start}, {end});
    const auto chord = edge ? edge->chord_of(circle) : std::nullopt;
    if (!chord) return false;
    for (const Fine place : {chord->from, chord->to}) {
      if (place < edge->along(start) || place > edge->along(end)) continue;
      const Point cut = edge->point_at(place, circle.centre);
      pins.push_back({{cut, rounded_point_margin}, cut, cut});
    }
    return false;
  });
}

void drop_useless(std::vector<Pin>& pins, const Corridor& corridor) {
  std::erase_if(pins, [&](const Pin& pin) {
    return !corridor.may_touch(pin.disc.centre) ||
           !corridor.may_graze(pin.before, pin.disc.centre, pin.after);
  });
}

template <class Test>
bool any_tangent(Disc first, Disc second, Test& test) {
  for (const Length first_side : {1, -1}) {
    for (const Length second_side : {1, -1}) {
      const auto line = Tangent::between({first.centre, first_side * first.radius},
                                         {second.centre, second_side * second.radius});
      if (line && test(*line)) return true;
    }
    if (first.radius == 0) break;
  }
  return false;
}

bool can_rest_on(const Pin& pin, Point heading) {
  const std::int64_t before = cross(heading, pin.before - pin.disc.centre);
  const std::int64_t after = cross(heading, pin.after - pin.disc.centre);
  return (before >= 0 && after >= 0) || (before <= 0 && after <= 0);
}

/// Whether `test` accepts any line that is tangent to two of the bases and pins.
template <class Test>
bool any_resting_line(Disc from, Disc to, std::span<const Pin> pins, Test test) {
  from = grown(from, hair);
  to = grown(to, hair);
  if (any_tangent(from, to, test)) return true;
  for (std::size_t index = 0; index < pins.size(); ++index) {
    const Pin& pin = pins[index];
    if (any_tangent(from, pin.disc, test) || any_tangent(pin.disc, to, test)) return true;
    for (const Pin& other : pins.first(index)) {
      const Point heading = other.disc.centre - pin.disc.centre;
      if (!can_rest_on(pin, heading) || !can_rest_on(other, heading)) continue;
      if (any_tangent(pin.disc, other.disc, test)) return true;
    }
  }
  return false;
}

/// The part of a ray from the eye to a disc that is below the top of a prism. Looking down, the
/// disc's far rim is the easiest to see; looking up, the near rim.
struct RayBelowTop {
  const Outline* outline;
  /// The ray is level with the top at `part / whole` of its length.
  Length part;
  Length whole;
  bool looks_down;

  Span within(Fine eye, Span chord) const {
    const auto level = [&](Fine end) {
      return eye + static_cast<Fine>(Wide{end - eye} * part / whole);
    };
    return looks_down ? Span{level(chord.to), chord.from} : Span{eye, level(chord.from)};
  }

  void narrow(Corridor& corridor) const {
    const double level = static_cast<double>(part) / static_cast<double>(whole);
    corridor.narrow(*outline, looks_down ? level : 0, looks_down ? 1 : level);
  }
};

RayBelowTop dip_behind(const Prism& prism, Length eye_height, Length disc_height) {
  if (prism.top >= std::max(eye_height, disc_height)) return {prism.outline, 1, 1, false};
  return {prism.outline, std::abs(prism.top - eye_height), std::abs(disc_height - eye_height),
          eye_height > disc_height};
}

}  // namespace

Length reach_of_lines(Disc from, Disc to) {
  return std::max(from.radius, to.radius) + 2 * shadow_margin;
}

bool has_clear_line(Disc from, Disc to, std::span<const Outline* const> obstacles) {
  const auto is_clear = [&](const Tangent& line) {
    const auto first = line.chord_of(grown(from, 2 * hair));
    const auto second = first ? line.chord_of(grown(to, 2 * hair)) : std::nullopt;
    if (!second) return false;
    const Span between{std::min(first->to, second->to), std::max(first->from, second->from)};
    return between.from >= between.to || std::ranges::none_of(obstacles, [&](const Outline* each) {
             return line.meets(*each, between);
           });
  };
  const auto centres = Tangent::between({from.centre}, {to.centre});
  if (!centres || is_clear(*centres)) return true;

  Corridor corridor(from, to);
  for (const Outline* outline : obstacles) corridor.narrow(*outline);
  if (corridor.is_closed()) return false;

  std::vector<Pin> pins;
  for (const Outline* outline : obstacles) {
    pin_corners(*outline, from, to, pins);
    pin_cuts(*outline, grown(from, 2 * hair), pins);
    pin_cuts(*outline, grown(to, 2 * hair), pins);
  }
  drop_useless(pins, corridor);
  return any_resting_line(from, to, pins, is_clear);
}

/// The edges of the obstacle's shadow are also tangents to two things. So if any of the base is in
/// shadow, one such line meets its rim just inside the shadow.
bool has_lines_to_all_of(Disc from, Disc to, const Outline& obstacle) {
  to.radius = std::max<Length>(clearance(obstacle, to.centre, to.radius) - shadow_margin / 2, 0);
  std::vector<Pin> pins;
  pin_corners(obstacle, from, to, pins);
  pin_cuts(obstacle, grown(from, 2 * hair), pins);
  for (Pin& pin : pins) pin.disc.radius = shadow_margin;

  return !any_resting_line(from, to, pins, [&](const Tangent& line) {
    const auto chord = line.chord_of(grown(to, 2 * hair));
    if (!chord || !line.chord_of(grown(from, 2 * hair))) return false;
    return std::ranges::any_of(std::array{chord->from, chord->to}, [&](Fine place) {
      return !has_clear_line(from, {line.point_at(place, to.centre)}, std::array{&obstacle});
    });
  });
}

bool can_see_past(Point eye, Length eye_height, Disc to, Length disc_height,
                  std::span<const Prism> prisms) {
  std::vector<RayBelowTop> dips;
  for (const Prism& prism : prisms) {
    if (prism.top <= std::min(eye_height, disc_height)) continue;
    dips.push_back(dip_behind(prism, eye_height, disc_height));
  }
  const Disc rim = grown(to, 2 * hair);
  if (dips.empty() || distance(eye, to.centre) <= rim.radius) return true;

  auto is_clear = [&](const Tangent& ray) {
    const auto chord = ray.chord_of(rim);
    if (!chord || chord->to < ray.along(eye)) return false;
    return std::ranges::none_of(dips, [&](const RayBelowTop& dip) {
      const Span low = dip.within(ray.along(eye), *chord);
      return low.from < low.to && ray.meets(*dip.outline, low);
    });
  };
  if (any_tangent({eye}, {to.centre}, is_clear)) return true;

  Corridor corridor({eye}, to);
  for (const RayBelowTop& dip : dips) dip.narrow(corridor);
  if (corridor.is_closed()) return false;
  if (any_tangent({eye}, grown(to, hair), is_clear)) return true;
  std::vector<Pin> pins;
  for (const RayBelowTop& dip : dips) {
    // The circle where the rays from the eye to the rim are level with the prism's top.
    const Disc level{eye + scaled(to.centre - eye, dip.part, dip.whole),
                     scaled({rim.radius, 0}, dip.part, dip.whole).x};
    pin_corners(*dip.outline, {eye}, to, pins);
    pin_cuts(*dip.outline, level, pins);
    if (level != rim) pin_cuts(*dip.outline, rim, pins);
  }
  std::erase_if(pins, [&](const Pin& pin) { return !corridor.may_touch(pin.disc.centre); });
  return std::ranges::any_of(
      pins, [&](const Pin& pin) { return any_tangent({eye}, pin.disc, is_clear); });
}

}  // namespace vedette
