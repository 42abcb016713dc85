#include "rules/sight/tracker/stack_tracker.hpp"

#include <bit>
#include <utility>

namespace vedette {
namespace {

/// A bitmask of which of `lines` (at most 64) lead from the unit to another side's stack. It does
/// not branch on a hex's contents, since such branches would be mispredicted.
std::uint64_t lines_to_enemies(const Positions& positions, UnitIndex unit,
                               std::span<const HexLine> lines) {
  const std::vector<Counter>& counters = positions.counters();
  const Hex from = counters[unit].at.hex();
  std::uint64_t found = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const UnitIndex holder = positions.first_at(from + lines[index].offset);
    const std::array<UnitIndex, 2> holder_or_self{holder, unit};
    const SideIndex side = counters[holder_or_self[holder == Positions::nobody ? 1 : 0]].side;
    found |= static_cast<std::uint64_t>(side != counters[unit].side) << index;
  }
  return found;
}

bool has_fired(const Positions& positions, Hex hex) {
  for (auto unit = positions.first_at(hex); unit != Positions::nobody;
       unit = positions.next_after(unit)) {
    if (positions.counters()[unit].markers.has(Marker::fired)) return true;
  }
  return false;
}

/// Adds sightings to the counts if `sign` is +1, or subtracts them if -1.
struct StackCount {
  const SightState& state;
  VisibilityCounts& counts;
  int sign;
  const Positions& positions = state.positions;
  const OperationalJudge& judge = *state.judge.policy().operational();

  /// Both ways along the first `line_count` of the lines from `lines_within`.
  void count_around(Hex hex, std::span<const HexLine> all, std::size_t line_count) const {
    const Stack here = state.stack_at(hex);
    for (std::size_t first = 0; first < line_count; first += 64) {
      const auto some = all.subspan(first, std::min<std::size_t>(line_count - first, 64));
      for (auto left = lines_to_enemies(positions, positions.first_at(hex), some); left != 0;
           left &= left - 1) {
        const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(left));
        const Stack there = state.stack_at(hex + all[index].offset);
        count_look(here, all[index], there);
        count_look(there, all[all.size() - 1 - index], here);
      }
    }
  }

  void count_look(const Stack& observer, const HexLine& line, const Stack& target) const {
    const Post post = post_in(*judge.rules, observer.terrain);
    // Beyond the range, only a rocket's flash is seen, or a stack next to a reconnaissance unit.
    const int beyond = has_fired(positions, target.at) ? judge.rules->rocket_adds : 0;
    if (line.distance > std::max(post.range + beyond, 1)) return;
    const int range = judge.range_along(post, observer.at, line);
    if (line.distance > std::max(range + beyond, 1)) return;
    const SideIndex side = positions[positions.first_at(observer.at)].side;
    for (UnitIndex unit = positions.first_at(target.at); unit != Positions::nobody;
         unit = positions.next_after(unit)) {
      const Look seen = judge.look(observer, range, target, positions[unit]);
      if (seen.observed || seen.examined)
        counts.count(side, unit, {{seen.observed, seen.examined}, {}, true}, sign);
    }
  }
};

}  // namespace

bool StackTracker::suits(const SightState& state) {
  return state.judge.policy().operational() != nullptr && !state.judge.book().shapes_sight &&
         state.groups.are_whole_sides() && !state.has_fog_between_friends;
}

StackTracker::StackTracker(const SightState& state)
    : lines_(std::make_shared<const std::vector<HexLine>>(
          lines_within(state.judge.policy().operational()->rules->reach()))) {}

void StackTracker::count_everything(const SightState& state, VisibilityCounts& counts) const {
  counts.clear();
  const StackCount adding{state, counts, +1};
  for (UnitIndex unit = 0; unit < state.positions.size(); ++unit) {
    const Counter& counter = state.positions[unit];
    if (!counter.on_board || state.positions.first_at(counter.at.hex()) != unit) continue;
    // The second half of the lines mirrors the first, so the first half visits each pair once.
    adding.count_around(counter.at.hex(), *lines_, lines_->size() / 2);
  }
}

void StackTracker::apply(SightState& state, VisibilityCounts& counts,
                         std::span<const Change> changes) const {
  // Stacks are removed one at a time and put back one at a time, so a pair of stacks that both
  // change is subtracted once and added once.
  Positions& positions = state.positions;
  std::vector<UnitIndex> lifted;
  const auto lift = [&](const Counter& counter) {
    const Hex hex = counter.at.hex();
    if (!counter.on_board || positions.first_at(hex) == Positions::nobody) return;
    StackCount{state, counts, -1}.count_around(hex, *lines_, lines_->size());
    while (positions.first_at(hex) != Positions::nobody) {
      positions.unlink(lifted.emplace_back(positions.first_at(hex)));
    }
  };
  for (const auto& [unit, counter] : changes) {
    if (!positions[unit].on_board) lifted.push_back(unit);
    lift(positions[unit]);
    lift(counter);
  }
  for (const auto& [unit, counter] : changes) positions.set(unit, counter);
  // Aircraft may see any of them differently now.
  for (const UnitIndex unit : lifted) counts.affected.insert(unit);

  std::erase_if(lifted, [&](UnitIndex unit) { return !positions[unit].on_board; });
  std::ranges::sort(lifted, {}, [&](UnitIndex unit) { return positions[unit].at; });
  for (std::size_t index = 0; index < lifted.size(); ++index) {
    const Spot spot = positions[lifted[index]].at;
    positions.link(lifted[index]);
    const bool complete = index + 1 == lifted.size() || positions[lifted[index + 1]].at != spot;
    if (complete) StackCount{state, counts, +1}.count_around(spot.hex(), *lines_, lines_->size());
  }
}

}  // namespace vedette
