#include "rules/umpire/collision.hpp"

#include <map>

namespace vedette {
namespace {

/// A stride is split this finely to find where two movers meet.
constexpr std::int64_t parts_of_a_stride = 1 << 20;

SideIndex side_making(const Truth& truth, const Advance& advance) {
  return truth.counter(advance.units.front()).side;
}

void collide_on_hexes(const Truth& truth, std::span<Advance> advances) {
  std::multimap<Spot, const Advance*> entering;
  for (const Advance& advance : advances) entering.emplace(advance.to, &advance);
  for (Advance& advance : advances) {
    const SideIndex side = side_making(truth, advance);
    if (const auto holder = truth.sight().side_at(advance.to)) {
      if (holder != side) advance.met = truth.sight().units_at(advance.to);
    } else {
      const auto [begin, end] = entering.equal_range(advance.to);
      for (auto rival = begin; rival != end; ++rival) {
        if (side_making(truth, *rival->second) == side) continue;
        std::ranges::copy(rival->second->units, std::back_inserter(advance.met));
      }
    }
    if (!advance.met.empty()) advance.to = truth.counter(advance.units.front()).at;
  }
}

void stop_at_first_base(const Truth& truth, Advance& advance) {
  const Stand mover = truth.stand_of(advance.units);
  const Point start = mover.at.point();
  const Point goal = advance.to.point();
  const Length reach = distance(start, goal) + truth.board().table().gauge.contact;
  for (const UnitIndex unit : truth.sight().units_within(reach, mover)) {
    if (truth.counter(unit).side == side_making(truth, advance)) continue;
    const auto stop = first_contact(mover.disc(), goal, truth.counter(unit).stand().disc());
    if (!stop) continue;
    advance.met.push_back(unit);
    const auto nearness = [&](Point point) { return std::pair(distance(start, point), point); };
    if (nearness(*stop) < nearness(advance.to.point())) advance.to = *stop;
  }
  std::erase_if(advance.met, [&](UnitIndex unit) {
    return !truth.board().are_adjacent(mover.moved_to(advance.to), truth.counter(unit).stand());
  });
}

struct Slide {
  Disc from;
  Point to;

  Point after(std::int64_t parts) const {
    return from.centre + scaled(to - from.centre, parts, parts_of_a_stride);
  }
};

/// How many parts of their strides two movers can take. All, unless they would end up overlapping.
std::int64_t parts_before_meeting(const Slide& first, const Slide& second) {
  const auto apart_after = [&](std::int64_t parts) {
    const Point offset = first.after(parts) - second.after(parts);
    return dot(offset, offset);
  };
  const Length reach = std::max<Length>(first.from.radius + second.from.radius, 1);
  const std::int64_t closest = std::min(reach * reach, apart_after(0));
  if (apart_after(parts_of_a_stride) >= closest) return parts_of_a_stride;
  std::int64_t clear = 0;
  for (std::int64_t more = parts_of_a_stride / 2; more > 0; more /= 2) {
    if (apart_after(clear + more) >= closest) clear += more;
  }
  return clear;
}

/// Cuts short the strides of movers that would overlap: to where they touch if `gently`, or else to
/// nothing. Gives whether there were any.
bool stop_rivals(const Truth& truth, std::span<Advance> advances, bool gently) {
  std::vector<Slide> slides;
  for (const Advance& each : advances) {
    slides.push_back({truth.stand_of(each.units).disc(), each.to.point()});
  }
  bool any = false;
  for (std::size_t index = 0; index < advances.size(); ++index) {
    const Slide& slide = slides[index];
    std::int64_t parts = parts_of_a_stride;
    std::vector<UnitIndex> met;
    for (std::size_t other = 0; other < advances.size() && slide.to != slide.from.centre; ++other) {
      const bool is_a_rival =
          side_making(truth, advances[other]) != side_making(truth, advances[index]) &&
          slides[other].to != slides[other].from.centre;
      const std::int64_t clear =
          is_a_rival ? parts_before_meeting(slide, slides[other]) : parts_of_a_stride;
      if (clear < parts_of_a_stride)
        std::ranges::copy(advances[other].units, std::back_inserter(met));
      parts = std::min(parts, clear);
    }
    if (met.empty()) continue;
    advances[index].to = slide.after(gently ? parts : 0);
    advances[index].met = std::move(met);
    any = true;
  }
  return any;
}

}  // namespace

void find_collisions(const Truth& truth, std::span<Advance> advances) {
  if (!truth.board().is_table()) {
    collide_on_hexes(truth, advances);
    return;
  }
  for (Advance& advance : advances) stop_at_first_base(truth, advance);
  // One that stops short may be in a third's way. Its start is in nobody's, so this comes to an
  // end.
  bool gently = true;
  while (stop_rivals(truth, advances, gently)) gently = false;
}

}  // namespace vedette
