#include "rules/sight/sight.hpp"

#include <utility>

namespace vedette {

Sight::Sight(const OperationalRules& rules, const HexMap& map, std::vector<SideTraitSet> sides,
             std::vector<Counter> counters, const Conditions& conditions)
    : judge_{&rules, &map, visibility_in(rules, conditions)},
      lines_(lines_within(rules.reach())),
      sides_(std::move(sides)),
      counters_(std::move(counters)),
      first_in_cell_(map.grid.cell_count(), nobody),
      next_in_hex_(counters_.size(), nobody),
      tallies_(counters_.size() * sides_.size()) {
  for (UnitIndex unit = 0; unit < counters_.size(); ++unit) {
    if (counters_[unit].on_board) link(unit);
  }
  count_everything();
  take_shifts();
}

UnitIndex Sight::add(SideIndex side) {
  Counter& counter = counters_.emplace_back();
  counter.side = side;
  counter.on_board = false;
  next_in_hex_.push_back(nobody);
  tallies_.resize(counters_.size() * sides_.size());
  return static_cast<UnitIndex>(counters_.size() - 1);
}

void Sight::apply(std::span<const Change> changes) {
  // Stacks leave the grid one at a time and return one at a time, so a pair with both ends among
  // them is counted once each way.
  std::vector<UnitIndex> lifted;
  const auto lift = [&](const Counter& counter) {
    if (!counter.on_board || first_at(counter.at) == nobody) return;
    count_around(counter.at, -1);
    UnitIndex unit = std::exchange(first_in_cell_[judge_.map->grid.cell_of(counter.at)], nobody);
    for (; unit != nobody; unit = next_in_hex_[unit]) lifted.push_back(unit);
  };
  for (const auto& [unit, counter] : changes) {
    if (!counters_[unit].on_board) lifted.push_back(unit);
    lift(counters_[unit]);
    lift(counter);
  }
  for (const auto& [unit, counter] : changes) counters_[unit] = counter;

  std::erase_if(lifted, [&](UnitIndex unit) { return !counters_[unit].on_board; });
  std::ranges::sort(lifted, {}, [&](UnitIndex unit) { return counters_[unit].at; });
  for (std::size_t index = 0; index < lifted.size(); ++index) {
    const Hex hex = counters_[lifted[index]].at;
    link(lifted[index]);
    const bool complete = index + 1 == lifted.size() || counters_[lifted[index + 1]].at != hex;
    if (complete) count_around(hex, +1);
  }
}

void Sight::set_conditions(const Conditions& conditions) {
  const Visibility visibility = visibility_in(*judge_.rules, conditions);
  if (visibility == judge_.visibility) return;
  judge_.visibility = visibility;
  for (UnitIndex unit = 0; unit < counters_.size(); ++unit) {
    for (SideIndex viewer = 0; viewer < sides_.size(); ++viewer) {
      Tally& emptied = tally(viewer, unit);
      emptied.observers = emptied.examiners = 0;
    }
  }
  count_everything();
}

std::vector<Sight::Shift> Sight::take_shifts() {
  std::vector<Shift> shifts;
  for (const Shift shift : recounted_) {
    Tally& counted = tallies_[shift.unit * sides_.size() + shift.viewer];
    if (counted.perception() != counted.reported) shifts.push_back(shift);
    counted.reported = counted.perception();
    counted.listed = false;
  }
  recounted_.clear();
  return shifts;
}

std::vector<UnitIndex> Sight::units_at(Hex hex) const {
  std::vector<UnitIndex> units;
  for (UnitIndex unit = first_at(hex); unit != nobody; unit = next_in_hex_[unit]) {
    units.push_back(unit);
  }
  std::ranges::sort(units);
  return units;
}

std::optional<SideIndex> Sight::side_at(Hex hex) const {
  const UnitIndex first = first_at(hex);
  return first == nobody ? std::nullopt : std::optional(counters_[first].side);
}

Stack Sight::stack_at(Hex hex) const {
  Stack stack{hex, judge_.map->terrain_at(hex), {}, false};
  for (UnitIndex unit = first_at(hex); unit != nobody; unit = next_in_hex_[unit]) {
    stack.add(*judge_.rules, counters_[unit]);
  }
  return stack;
}

Perception Sight::perception(SideIndex viewer, UnitIndex unit) const {
  return tallies_[unit * sides_.size() + viewer].perception();
}

Stack Sight::outlook_of(UnitIndex unit) const {
  Stack stack = stack_at(counters_[unit].at);
  if (counters_[unit].dummy) stack.has_eyes = stack.scouting = false;
  return stack;
}

Look Sight::look(UnitIndex observer, UnitIndex target) const {
  const Counter& counter = counters_[target];
  const Stack stack = outlook_of(observer);
  const int range = judge_.range_along(post_in(*judge_.rules, stack.terrain), stack.at,
                                       line_to(counter.at - stack.at));
  return judge_.look(stack, range, stack_at(counter.at), counter);
}

std::vector<UnitIndex> Sight::observers(SideIndex viewer, UnitIndex target) const {
  std::vector<UnitIndex> found;
  for (const HexLine& line : lines_) {
    const Hex hex = counters_[target].at - line.offset;
    if (side_at(hex) != viewer) continue;
    std::ranges::copy_if(units_at(hex), std::back_inserter(found),
                         [&](UnitIndex unit) { return look(unit, target).observed; });
  }
  std::ranges::sort(found);
  return found;
}

bool Sight::could_observe(SideIndex viewer, Hex hex) const {
  const Stack quiet{hex, judge_.map->terrain_at(hex), {}, false};
  return side_at(hex) == viewer || std::ranges::any_of(lines_, [&](const HexLine& line) {
           if (side_at(hex - line.offset) != viewer) return false;
           const Stack observer = stack_at(hex - line.offset);
           const Post post = post_in(*judge_.rules, observer.terrain);
           const int range = judge_.range_along(post, observer.at, line);
           return judge_.look(observer, range, quiet, Counter{}).observed;
         });
}

UnitIndex Sight::first_at(Hex hex) const {
  const HexGrid& grid = judge_.map->grid;
  return grid.contains(hex) ? first_in_cell_[grid.cell_of(hex)] : nobody;
}

void Sight::link(UnitIndex unit) {
  UnitIndex& first = first_in_cell_[judge_.map->grid.cell_of(counters_[unit].at)];
  next_in_hex_[unit] = std::exchange(first, unit);
}

void Sight::count_everything() {
  // Opposite offsets mirror each other in the list, so half of it meets each pair once.
  const std::size_t half = lines_.size() / 2;
  for (UnitIndex unit = 0; unit < counters_.size(); ++unit) {
    const Counter& counter = counters_[unit];
    if (counter.on_board && first_at(counter.at) == unit) count_pairs(counter.at, half, +1);
  }
}

void Sight::count_around(Hex hex, int sign) {
  count_pairs(hex, lines_.size(), sign);
}

void Sight::count_pairs(Hex hex, std::size_t line_count, int sign) {
  const Stack here = stack_at(hex);
  const SideIndex side = counters_[first_at(hex)].side;
  count_air(here, sign);
  for (std::size_t index = 0; index < line_count; ++index) {
    const HexLine& line = lines_[index];
    const UnitIndex other = first_at(hex + line.offset);
    if (other == nobody || counters_[other].side == side) continue;
    const Stack there = stack_at(hex + line.offset);
    count_look(here, line, there, sign);
    count_look(there, lines_[lines_.size() - 1 - index], here, sign);
  }
}

void Sight::count_look(const Stack& observer, const HexLine& line, const Stack& target, int sign) {
  const Post post = post_in(*judge_.rules, observer.terrain);
  if (line.distance > post.range + judge_.rules->rocket_adds) return;
  const int range = judge_.range_along(post, observer.at, line);
  const SideIndex viewer = counters_[first_at(observer.at)].side;
  for (UnitIndex unit = first_at(target.at); unit != nobody; unit = next_in_hex_[unit]) {
    const Look look = judge_.look(observer, range, target, counters_[unit]);
    count(viewer, unit, {look.observed, look.examined}, sign);
  }
}

void Sight::count_air(const Stack& stack, int sign) {
  const UnitIndex first = first_at(stack.at);
  for (SideIndex viewer = 0; viewer < sides_.size(); ++viewer) {
    if (viewer == counters_[first].side || !has_aircraft(viewer)) continue;
    for (UnitIndex unit = first; unit != nobody; unit = next_in_hex_[unit]) {
      count(viewer, unit, {false, examines(judge_.look_from_air(stack, counters_[unit]))}, sign);
    }
  }
}

void Sight::count(SideIndex viewer, UnitIndex unit, Perception perception, int sign) {
  if (perception == Perception{}) return;
  Tally& counted = tally(viewer, unit);
  if (perception.observed) counted.observers = static_cast<std::int16_t>(counted.observers + sign);
  if (perception.examined) counted.examiners = static_cast<std::int16_t>(counted.examiners + sign);
}

Sight::Tally& Sight::tally(SideIndex viewer, UnitIndex unit) {
  Tally& found = tallies_[unit * sides_.size() + viewer];
  if (!std::exchange(found.listed, true)) recounted_.push_back({viewer, unit});
  return found;
}

}  // namespace vedette
