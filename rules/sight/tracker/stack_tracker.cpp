#include "rules/sight/tracker/stack_tracker.hpp"

#include <bit>
#include <utility>

namespace vedette {
namespace {

/// A bitmask of which of `lines` (at most 64) lead from the unit to another side's stack. It does
/// not branch on a hex's contents, since such branches would be mispredicted.
std::uint64_t lines_to_enemies(const VisibilityCounts& counts, UnitIndex unit,
                               std::span<const HexLine> lines) {
  const std::vector<Counter>& counters = counts.counters();
  const Hex from = counters[unit].at.hex();
  std::uint64_t found = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const UnitIndex holder = counts.first_at(from + lines[index].offset);
    const std::array<UnitIndex, 2> holder_or_self{holder, unit};
    const SideIndex side =
        counters[holder_or_self[holder == VisibilityCounts::nobody ? 1 : 0]].side;
    found |= static_cast<std::uint64_t>(side != counters[unit].side) << index;
  }
  return found;
}

bool has_fired(const VisibilityCounts& counts, Hex hex) {
  for (auto unit = counts.first_at(hex); unit != VisibilityCounts::nobody;
       unit = counts.next_after(unit)) {
    if (counts.counters()[unit].markers.has(Marker::fired)) return true;
  }
  return false;
}

}  // namespace

StackTracker::StackTracker(const OperationalRules& rules, const HexMap& map,
                           std::vector<SideTraitSet> sides, const Conditions& conditions)
    : judge_{&rules, &map, visibility_in(rules, conditions)},
      lines_(lines_within(rules.reach())),
      sides_(std::move(sides)) {}

bool StackTracker::set_conditions(const Conditions& conditions) {
  const Visibility visibility = visibility_in(*judge_.rules, conditions);
  return std::exchange(judge_.visibility, visibility) != visibility;
}

void StackTracker::count_everything(VisibilityCounts& counts) const {
  // The second half of `lines_` mirrors the first, so the first half visits each pair once.
  for (UnitIndex unit = 0; unit < counts.counters().size(); ++unit) {
    const Counter& counter = counts.counters()[unit];
    if (!counter.on_board || counts.first_at(counter.at.hex()) != unit) continue;
    count_pairs(counts, counter.at.hex(), lines_.size() / 2, +1);
  }
}

void StackTracker::apply(VisibilityCounts& counts, std::span<const Change> changes) const {
  // Stacks are removed one at a time and put back one at a time, so a pair of stacks that both
  // change is subtracted once and added once.
  const std::vector<Counter>& counters = counts.counters();
  std::vector<UnitIndex> lifted;
  const auto lift = [&](const Counter& counter) {
    const Hex hex = counter.at.hex();
    if (!counter.on_board || counts.first_at(hex) == VisibilityCounts::nobody) return;
    count_pairs(counts, hex, lines_.size(), -1);
    while (counts.first_at(hex) != VisibilityCounts::nobody) {
      counts.unlink(lifted.emplace_back(counts.first_at(hex)));
    }
  };
  for (const auto& [unit, counter] : changes) {
    if (!counters[unit].on_board) lifted.push_back(unit);
    lift(counters[unit]);
    lift(counter);
  }
  for (const auto& [unit, counter] : changes) counts.set(unit, counter);

  std::erase_if(lifted, [&](UnitIndex unit) { return !counters[unit].on_board; });
  std::ranges::sort(lifted, {}, [&](UnitIndex unit) { return counters[unit].at; });
  for (std::size_t index = 0; index < lifted.size(); ++index) {
    const Spot spot = counters[lifted[index]].at;
    counts.link(lifted[index]);
    const bool complete = index + 1 == lifted.size() || counters[lifted[index + 1]].at != spot;
    if (complete) count_pairs(counts, spot.hex(), lines_.size(), +1);
  }
}

Perception StackTracker::look(const VisibilityCounts& counts, UnitIndex observer,
                              UnitIndex target) const {
  const Counter& counter = counts.counters()[target];
  const Look seen =
      look_from(outlook_of(counts, observer), stack_at(counts, counter.at.hex()), counter);
  return {seen.observed, seen.examined};
}

Explanation StackTracker::explain(const VisibilityCounts& counts, UnitIndex observer,
                                  UnitIndex target, const Vocabulary<Terrain>& terrain,
                                  const Conditions& conditions) const {
  const SideIndex viewer = counts.counters()[observer].side;
  const Counter& counter = counts.counters()[target];
  return explain_sighting({judge_, terrain, conditions, outlook_of(counts, observer),
                           stack_at(counts, counter.at.hex()), counter, has_aircraft(viewer),
                           counts.perception(viewer, target).examined});
}

Stack StackTracker::stack_at(const VisibilityCounts& counts, Hex hex) const {
  Stack stack{hex, judge_.map->terrain_at(hex), {}, false};
  for (auto unit = counts.first_at(hex); unit != VisibilityCounts::nobody;
       unit = counts.next_after(unit)) {
    stack.add(*judge_.rules, counts.counters()[unit]);
  }
  return stack;
}

Stack StackTracker::outlook_of(const VisibilityCounts& counts, UnitIndex unit) const {
  Stack stack = stack_at(counts, counts.counters()[unit].at.hex());
  if (counts.counters()[unit].dummy) stack.has_eyes = stack.scouting = false;
  return stack;
}

Look StackTracker::look_from(const Stack& observer, const Stack& stack,
                             const Counter& target) const {
  const Post post = post_in(*judge_.rules, observer.terrain);
  const int range = judge_.range_along(post, observer.at, line_to(stack.at - observer.at));
  return judge_.look(observer, range, stack, target);
}

void StackTracker::count_pairs(VisibilityCounts& counts, Hex hex, std::size_t line_count,
                               int sign) const {
  const Stack here = stack_at(counts, hex);
  count_air(counts, here, sign);
  for (std::size_t first = 0; first < line_count; first += 64) {
    const auto some =
        std::span(lines_).subspan(first, std::min<std::size_t>(line_count - first, 64));
    for (auto left = lines_to_enemies(counts, counts.first_at(hex), some); left != 0;
         left &= left - 1) {
      const std::size_t index = first + static_cast<std::size_t>(std::countr_zero(left));
      const Stack there = stack_at(counts, hex + lines_[index].offset);
      count_look(counts, here, lines_[index], there, sign);
      count_look(counts, there, lines_[lines_.size() - 1 - index], here, sign);
    }
  }
}

void StackTracker::count_look(VisibilityCounts& counts, const Stack& observer, const HexLine& line,
                              const Stack& target, int sign) const {
  const Post post = post_in(*judge_.rules, observer.terrain);
  // Beyond the range, only a rocket's flash is seen, or a stack next to a reconnaissance unit.
  const int beyond = has_fired(counts, target.at) ? judge_.rules->rocket_adds : 0;
  if (line.distance > std::max(post.range + beyond, 1)) return;
  const int range = judge_.range_along(post, observer.at, line);
  if (line.distance > std::max(range + beyond, 1)) return;
  const SideIndex viewer = counts.counters()[counts.first_at(observer.at)].side;
  UnitIndex unit = counts.first_at(target.at);
  for (; unit != VisibilityCounts::nobody; unit = counts.next_after(unit)) {
    const Look seen = judge_.look(observer, range, target, counts.counters()[unit]);
    counts.count(viewer, unit, {seen.observed, seen.examined}, sign);
  }
}

void StackTracker::count_air(VisibilityCounts& counts, const Stack& stack, int sign) const {
  const UnitIndex first = counts.first_at(stack.at);
  for (SideIndex viewer = 0; viewer < sides_.size(); ++viewer) {
    if (viewer == counts.counters()[first].side || !has_aircraft(viewer)) continue;
    for (UnitIndex unit = first; unit != VisibilityCounts::nobody; unit = counts.next_after(unit)) {
      const AirLook seen = judge_.look_from_air(stack, counts.counters()[unit]);
      counts.count(viewer, unit, {false, examines(seen)}, sign);
    }
  }
}

}  // namespace vedette
