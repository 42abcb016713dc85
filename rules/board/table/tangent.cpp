#include "rules/board/table/tangent.hpp"

#include <algorithm>
#include <cstdlib>

namespace vedette {
namespace {

constexpr std::int64_t normal_length = std::int64_t{1} << 29;
constexpr Fine fine_per_length = 2 * normal_length;

}  // namespace

std::optional<Tangent> Tangent::between(Disc first, Disc second) {
  const Point offset = second.centre - first.centre;
  const std::int64_t square = dot(offset, offset);
  const Length rise = second.radius - first.radius;
  if (square <= rise * rise) return std::nullopt;
  const Wide fine_rise = Wide{rise} * normal_length;
  const Wide fine_run = root_of((square - rise * rise) * squared(normal_length));
  const Point normal{static_cast<Length>((fine_rise * offset.x - fine_run * offset.y) / square),
                     static_cast<Length>((fine_rise * offset.y + fine_run * offset.x) / square)};
  return Tangent(normal, dot(normal, first.centre + second.centre) -
                             (first.radius + second.radius) * normal_length);
}

std::optional<Span> Tangent::chord_of(Disc disc) const {
  const Fine radius = disc.radius * fine_per_length;
  const Fine aside = std::abs(across(disc.centre));
  if (aside > radius) return std::nullopt;
  const Fine half = root_of(squared(radius) - squared(aside));
  return Span{along(disc.centre) - half, along(disc.centre) + half};
}

Point Tangent::point_at(Fine place, Point near) const {
  const Wide aside = -across(near);
  const Wide ahead = place - along(near);
  const Wide scale = Wide{fine_per_length} * normal_length;
  return near + Point{static_cast<Length>((aside * normal_.x + ahead * normal_.y) / scale),
                      static_cast<Length>((aside * normal_.y - ahead * normal_.x) / scale)};
}

bool Tangent::meets(const Outline& outline, Span span) const {
  bool starts_inside = false;
  const bool meets_an_edge = any_edge(outline, [&](Point start, Point end) {
    const Fine first = across(start);
    const Fine second = across(end);
    if ((first > 0 && second > 0) || (first < 0 && second < 0)) return false;
    if (first == second) {
      return std::max(along(start), along(end)) >= span.from &&
             std::min(along(start), along(end)) <= span.to;
    }
    // The edge meets the line at `place / weight`.
    const Wide weight = Wide{std::abs(first)} + std::abs(second);
    const Wide place = Wide{along(start)} * std::abs(second) + Wide{along(end)} * std::abs(first);
    if (place >= span.from * weight) return place <= span.to * weight;
    if ((first > 0) != (second > 0)) starts_inside = !starts_inside;
    return false;
  });
  return meets_an_edge || starts_inside;
}

}  // namespace vedette
