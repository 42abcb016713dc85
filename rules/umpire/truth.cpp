#include "rules/umpire/truth.hpp"

#include <tuple>

#include "rules/umpire/opening.hpp"

namespace vedette {
namespace {

std::vector<SideTraitSet> traits_of_sides(const Scenario& scenario) {
  std::vector<SideTraitSet> traits;
  traits.reserve(scenario.sides.size());
  for (const Side& side : scenario.sides) traits.push_back(side.traits);
  return traits;
}

}  // namespace

Truth::Truth(const std::shared_ptr<const Scenario>& scenario, const std::string& secret)
    : Truth(scenario, opening_position(scenario, secret)) {}

Truth::Truth(std::shared_ptr<const Scenario> scenario, Position position)
    : scenario_(std::move(scenario)),
      roster_(std::move(position.roster)),
      moment_(position.moment),
      conditions_(std::move(position.conditions)),
      sight_(scenario_->sight, scenario_->board(), traits_of_sides(*scenario_),
             std::move(position.counters), conditions_) {}

std::optional<UnitIndex> Truth::find_unit(const std::string& id) const {
  const auto found = roster_->by_id.find(id);
  if (found == roster_->by_id.end() || !counter(found->second).is_in_the_game()) return {};
  return found->second;
}

bool Truth::is_touching(UnitIndex unit, SideIndex side) const {
  return std::any_of(touches_.lower_bound({unit, 0}), touches_.lower_bound({unit + 1, 0}),
                     [&](const auto& pair) { return counter(pair.second).side == side; });
}

Perception Truth::perception(SideIndex viewer, UnitIndex unit) const {
  if (!counter(unit).on_board || is_veiled(viewer, unit)) return {};
  if (ruling_on(viewer, unit) == Ruling::reveal) return {true, true};
  return sight_.perception(viewer, unit);
}

bool Truth::is_veiled(SideIndex viewer, UnitIndex unit) const {
  const Ruling ruling = ruling_on(viewer, unit);
  return ruling == Ruling::hide || (moment_.turn == 0 && ruling != Ruling::reveal);
}

bool Truth::is_above(UnitIndex unit, UnitIndex other) const {
  const auto claim = [&](UnitIndex each) {
    return std::tuple(!counter(each).traits.any_of(scenario_->rules.never_on_top),
                      counter(each).top_rank, ~each);
  };
  return claim(unit) > claim(other);
}

Stand Truth::stand_of(std::span<const UnitIndex> units) const {
  Stand stand{counter(units.front()).at};
  for (const UnitIndex unit : units) stand.include(counter(unit).stand());
  return stand;
}

void Truth::apply(std::span<const Change> changes) {
  std::vector<UnitIndex> displaced;
  if (!touches_.empty()) {
    for (const auto& [unit, changed] : changes) {
      if (!changed.on_board || changed.at != counter(unit).at ||
          changed.figure.base != counter(unit).figure.base)
        displaced.push_back(unit);
    }
  }
  sight_.apply(changes);
  for (const UnitIndex unit : displaced) part(unit);
}

UnitIndex Truth::enlist(SideIndex side, UnitCard card) {
  const UnitIndex unit = sight_.add(side);
  reprint(unit, std::move(card));
  return unit;
}

void Truth::reprint(UnitIndex unit, UnitCard card) {
  auto copy = std::make_shared<Roster>(*roster_);
  copy->put(unit, std::move(card));
  roster_ = std::move(copy);
}

void Truth::touch(UnitIndex first, UnitIndex second) {
  touches_.insert({{first, second}, {second, first}});
  note_touch(first, second);
}

void Truth::part_all_but_neighbours() {
  for (const auto& [unit, other] : Touches(touches_)) part(unit);
}

void Truth::rule(SideIndex viewer, UnitIndex unit, Ruling ruling) {
  rulings_.erase({viewer, unit});
  if (ruling != Ruling::none) rulings_[{viewer, unit}] = ruling;
  other_shifts_.push_back({viewer, unit});
}

bool Truth::set_conditions(Conditions conditions) {
  conditions_ = std::move(conditions);
  return sight_.set_conditions(conditions_);
}

std::vector<Shift> Truth::take_shifts() {
  std::vector<Shift> shifts = sight_.take_shifts();
  std::erase_if(shifts,
                [&](Shift shift) { return ruling_on(shift.viewer, shift.unit) != Ruling::none; });
  shifts.insert(shifts.end(), other_shifts_.begin(), other_shifts_.end());
  other_shifts_.clear();
  return shifts;
}

Ruling Truth::ruling_on(SideIndex viewer, UnitIndex unit) const {
  const auto found = rulings_.find({viewer, unit});
  return found == rulings_.end() ? Ruling::none : found->second;
}

/// Ends a unit's touches, but for those with units that it is next to.
void Truth::part(UnitIndex unit) {
  auto pair = touches_.lower_bound({unit, 0});
  while (pair != touches_.end() && pair->first == unit) {
    const UnitIndex other = pair->second;
    if (counter(unit).on_board &&
        board().are_adjacent(counter(unit).stand(), counter(other).stand())) {
      ++pair;
      continue;
    }
    note_touch(unit, other);
    touches_.erase({other, unit});
    pair = touches_.erase(pair);
  }
}

void Truth::note_touch(UnitIndex first, UnitIndex second) {
  other_shifts_.push_back({counter(first).side, second});
  other_shifts_.push_back({counter(second).side, first});
  touches_changed_ = true;
}

}  // namespace vedette
