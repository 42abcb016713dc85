#include "rules/umpire/movement/collision.hpp"

#include <map>

#include "rules/board/table/disc_index.hpp"

namespace vedette {
namespace {

/// Time within a stride is divided into this many parts, to find where two movers meet.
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
}

/// A base's motion during one stride, over times from 0 to `parts_of_a_stride`.
struct Slide {
  Disc from;
  Point to;
  /// The time at which it stops against another side's mover, if it does.
  std::int64_t stops = parts_of_a_stride;

  Point at(std::int64_t time) const {
    return from.centre + scaled(to - from.centre, std::min(time, stops), parts_of_a_stride);
  }
};

/// The time at which two slides first touch, if they do. If one has already stopped, they are known
/// not to have touched before then.
std::optional<std::int64_t> time_of_meeting(const Slide& first, const Slide& second) {
  const std::int64_t stop = std::min(first.stops, second.stops);
  if (std::max(first.stops, second.stops) < parts_of_a_stride) return std::nullopt;
  const std::int64_t since = stop < parts_of_a_stride ? stop : 0;
  const Point start = first.at(since) - second.at(since);
  const Point end = first.at(parts_of_a_stride) - second.at(parts_of_a_stride);
  const auto contact = first_contact({start, first.from.radius}, end, {{}, second.from.radius});
  if (!contact) return std::nullopt;
  const std::int64_t time =
      since + (parts_of_a_stride - since) * distance(start, *contact) / distance(start, end);
  return std::min(time, parts_of_a_stride - 1);
}

/// The pairs of movers of different sides that are near enough to collide.
std::vector<std::pair<std::size_t, std::size_t>> rivals_among(const Truth& truth,
                                                              std::span<const Advance> advances,
                                                              std::span<const Slide> slides) {
  const auto swept = [&](std::size_t index) {
    const Slide& slide = slides[index];
    return box_around(slide.from.centre, slide.to).grown(slide.from.radius + 4);
  };
  std::vector<std::pair<std::size_t, std::size_t>> rivals;
  DiscIndex earlier;
  for (std::uint32_t first = 0; first < slides.size() && slides.size() > 1; ++first) {
    const auto& [from, to, stops] = slides[first];
    const Disc reach{from.centre, from.radius + distance(from.centre, to) + 4};
    for (const std::uint32_t second : earlier.near(reach)) {
      const bool are_rivals =
          swept(first).meets(swept(second)) &&
          side_making(truth, advances[first]) != side_making(truth, advances[second]);
      if (are_rivals) rivals.emplace_back(first, second);
    }
    earlier.add(reach, first);
  }
  return rivals;
}

/// Collisions are resolved in time order, since a mover that stops short may then block others.
void stop_rivals(const Truth& truth, std::span<Advance> advances) {
  std::vector<Slide> slides;
  for (const Advance& each : advances) {
    slides.push_back({truth.stand_of(each.units).disc(), each.to.point()});
  }
  const auto rivals = rivals_among(truth, advances, slides);
  const auto stop_against = [&](std::size_t mover, std::size_t other, std::int64_t time) {
    if (slides[mover].stops < time) return;
    slides[mover].stops = time;
    advances[mover].to = slides[mover].at(time);
    std::ranges::copy(advances[other].units, std::back_inserter(advances[mover].met));
  };
  while (true) {
    std::multimap<std::int64_t, std::pair<std::size_t, std::size_t>> meetings;
    for (const auto& pair : rivals) {
      const auto time = time_of_meeting(slides[pair.first], slides[pair.second]);
      if (time) meetings.emplace(*time, pair);
    }
    if (meetings.empty()) return;
    for (const auto& [time, pair] : meetings) {
      if (time > meetings.begin()->first) break;
      stop_against(pair.first, pair.second, time);
      stop_against(pair.second, pair.first, time);
    }
  }
}

/// Drops from `met` the units that a mover was heading for but stopped short of.
void keep_those_touched(const Truth& truth, std::span<Advance> advances) {
  std::map<UnitIndex, Spot> halted_at;
  for (const Advance& advance : advances) {
    if (advance.met.empty()) continue;
    for (const UnitIndex unit : advance.units) halted_at[unit] = advance.to;
  }
  for (Advance& advance : advances) {
    const Stand mover = truth.stand_of(advance.units).moved_to(advance.to);
    std::erase_if(advance.met, [&](UnitIndex unit) {
      const Stand was = truth.counter(unit).stand();
      const Stand now = was.moved_to(halted_at.contains(unit) ? halted_at.at(unit) : was.at);
      return !truth.board().are_adjacent(mover, was) && !truth.board().are_adjacent(mover, now);
    });
  }
}

}  // namespace

void find_collisions(const Truth& truth, std::span<Advance> advances) {
  if (!truth.board().is_table()) {
    collide_on_hexes(truth, advances);
    return;
  }
  for (Advance& advance : advances) stop_at_first_base(truth, advance);
  stop_rivals(truth, advances);
  keep_those_touched(truth, advances);
}

}  // namespace vedette
