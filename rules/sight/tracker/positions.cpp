#include "rules/sight/tracker/positions.hpp"

namespace vedette {

Positions::Positions(const Board& board, std::vector<Counter> counters)
    : board_(&board),
      grid_(board.is_table() ? nullptr : &board.grid()),
      counters_(std::move(counters)),
      first_in_cell_(grid_ == nullptr ? 0 : grid_->cell_count()),
      next_in_stack_(counters_.size(), nobody),
      centres_(4 * board.step()) {
  for (UnitIndex unit = 0; unit < size(); ++unit) {
    if (counters_[unit].on_board) link(unit);
  }
}

std::vector<UnitIndex> Positions::units_within(Length range, const Stand& stand) const {
  std::vector<UnitIndex> units;
  visit_within(range, stand, [&](UnitIndex unit) { units.push_back(unit); });
  std::ranges::sort(units);
  return units;
}

std::vector<UnitIndex> Positions::units_at(Spot spot) const {
  std::vector<UnitIndex> units;
  visit_at(spot, [&](UnitIndex unit) { units.push_back(unit); });
  std::ranges::sort(units);
  return units;
}

std::optional<SideIndex> Positions::side_at(Spot spot) const {
  std::optional<SideIndex> side;
  visit_at(spot, [&](UnitIndex unit) { side = counters_[unit].side; });
  return side;
}

UnitIndex Positions::add(SideIndex side) {
  Counter& counter = counters_.emplace_back();
  counter.side = side;
  counter.on_board = false;
  next_in_stack_.push_back(nobody);
  return size() - 1;
}

void Positions::unlink(UnitIndex unit) {
  const Spot spot = counters_[unit].at;
  if (grid_ == nullptr) {
    centres_.remove(spot.point(), unit);
    return;
  }
  const std::size_t cell = grid_->cell_of(spot.hex());
  UnitIndex above = first_in_cell_[cell];
  if (above == unit) {
    first_in_cell_.set(cell, next_in_stack_[unit]);
    return;
  }
  while (next_in_stack_[above] != unit) above = next_in_stack_[above];
  next_in_stack_[above] = next_in_stack_[unit];
}

void Positions::link(UnitIndex unit) {
  const Counter& counter = counters_[unit];
  if (grid_ == nullptr) {
    centres_.add(counter.at.point(), unit);
    largest_base_ = std::max<Length>(largest_base_, counter.figure.base);
  } else {
    const std::size_t cell = grid_->cell_of(counter.at.hex());
    next_in_stack_[unit] = first_in_cell_[cell];
    first_in_cell_.set(cell, unit);
  }
}

void Positions::replace(UnitIndex unit, const Counter& counter) {
  if (counters_[unit].on_board) unlink(unit);
  set(unit, counter);
  if (counter.on_board) link(unit);
}

}  // namespace vedette
