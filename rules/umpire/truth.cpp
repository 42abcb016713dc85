#include "rules/umpire/truth.hpp"

namespace vedette {
namespace {

std::vector<SideTraitSet> traits_of_sides(const Scenario& scenario) {
  std::vector<SideTraitSet> traits;
  traits.reserve(scenario.sides.size());
  for (const Side& side : scenario.sides) traits.push_back(side.traits);
  return traits;
}

}  // namespace

Truth::Truth(const std::shared_ptr<const Scenario>& scenario)
    : Truth(scenario, scenario->opening, {}, {}) {}

Truth::Truth(std::shared_ptr<const Scenario> scenario, std::vector<Counter> counters, Moment moment,
             Touches touches)
    : scenario_(std::move(scenario)),
      moment_(moment),
      sight_(scenario_->sight, scenario_->theatre.map, traits_of_sides(*scenario_),
             std::move(counters), scenario_->conditions_in(moment.turn)),
      touches_(std::move(touches)) {}

bool Truth::is_touching(UnitIndex unit, SideIndex side) const {
  return std::any_of(touches_.lower_bound({unit, 0}), touches_.lower_bound({unit + 1, 0}),
                     [&](const auto& pair) { return counter(pair.second).side == side; });
}

void Truth::apply(std::span<const Sight::Change> changes) {
  sight_.apply(changes);
  for (const auto& [unit, changed] : changes) {
    auto pair = touches_.lower_bound({unit, 0});
    while (pair != touches_.end() && pair->first == unit) {
      const UnitIndex other = pair->second;
      if (changed.on_board && adjacent(changed.at, counter(other).at)) {
        ++pair;
        continue;
      }
      note_touch(unit, other);
      touches_.erase({other, unit});
      pair = touches_.erase(pair);
    }
  }
}

void Truth::touch(UnitIndex first, UnitIndex second) {
  touches_.insert({{first, second}, {second, first}});
  note_touch(first, second);
}

void Truth::set_moment(Moment moment) {
  moment_ = moment;
  sight_.set_conditions(scenario_->conditions_in(moment.turn));
}

std::vector<Sight::Shift> Truth::take_shifts() {
  std::vector<Sight::Shift> shifts = sight_.take_shifts();
  shifts.insert(shifts.end(), touch_shifts_.begin(), touch_shifts_.end());
  touch_shifts_.clear();
  return shifts;
}

void Truth::note_touch(UnitIndex first, UnitIndex second) {
  touch_shifts_.push_back({counter(first).side, second});
  touch_shifts_.push_back({counter(second).side, first});
  touches_changed_ = true;
}

}  // namespace vedette
