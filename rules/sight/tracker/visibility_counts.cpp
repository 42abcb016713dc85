#include "rules/sight/tracker/visibility_counts.hpp"

#include <utility>

namespace vedette {

VisibilityCounts::VisibilityCounts(const Board& board, SideIndex sides,
                                   std::vector<Counter> counters)
    : board_(&board),
      grid_(board.is_table() ? nullptr : &board.grid()),
      sides_(sides),
      counters_(std::move(counters)),
      first_in_cell_(board.is_table() ? 0 : board.grid().cell_count(), nobody) {
  make_room();
  for (UnitIndex unit = 0; unit < counters_.size(); ++unit) {
    if (counters_[unit].on_board) link(unit);
  }
}

UnitIndex VisibilityCounts::first_at(Spot spot) const {
  if (grid_ != nullptr) return first_at(spot.hex());
  const auto found = first_at_point_.find(spot);
  return found == first_at_point_.end() ? nobody : found->second;
}

UnitIndex VisibilityCounts::add(SideIndex side) {
  Counter& counter = counters_.emplace_back();
  counter.side = side;
  counter.on_board = false;
  make_room();
  return static_cast<UnitIndex>(counters_.size() - 1);
}

void VisibilityCounts::unlink(UnitIndex unit) {
  const Spot spot = counters_[unit].at;
  UnitIndex* pointer = &head_of(spot);
  while (*pointer != unit) pointer = &next_in_stack_[*pointer];
  *pointer = next_in_stack_[unit];
  if (grid_ == nullptr && first_at(spot) == nobody) first_at_point_.erase(spot);
}

void VisibilityCounts::link(UnitIndex unit) {
  next_in_stack_[unit] = std::exchange(head_of(counters_[unit].at), unit);
}

void VisibilityCounts::count(SideIndex viewer, UnitIndex unit, Perception perception, int sign) {
  if (!perception.is_disclosed()) return;
  Tally& counted = tally(viewer, unit);
  if (perception.observed) counted.observers += sign;
  if (perception.examined) counted.examiners += sign;
  if (perception.grade == Grade::none) return;
  graded_tallies_[slot_of(viewer, unit)][static_cast<std::size_t>(perception.grade)] += sign;
}

void VisibilityCounts::clear_counts() {
  for (UnitIndex unit = 0; unit < counters_.size(); ++unit) {
    for (SideIndex viewer = 0; viewer < sides_; ++viewer) {
      Tally& emptied = tally(viewer, unit);
      emptied.observers = emptied.examiners = 0;
    }
  }
  for (auto& counts : graded_tallies_) counts.fill(0);
}

Perception VisibilityCounts::perception(SideIndex viewer, UnitIndex unit) const {
  const std::size_t slot = slot_of(viewer, unit);
  Perception perception{tallies_[slot].observers > 0, tallies_[slot].examiners > 0};
  if (graded_tallies_.empty()) return perception;
  for (std::size_t grade = graded_tallies_[slot].size(); grade-- > 0;) {
    if (graded_tallies_[slot][grade] > 0) perception.grade = static_cast<Grade>(grade);
  }
  return perception;
}

std::vector<VisibilityChange> VisibilityCounts::take_visibility_changes() {
  std::vector<VisibilityChange> visibility_changes;
  for (const VisibilityChange changed : recounted_) {
    Tally& counted = tallies_[slot_of(changed.viewer, changed.unit)];
    const Perception now = perception(changed.viewer, changed.unit);
    if (std::exchange(counted.reported, now) != now) visibility_changes.push_back(changed);
    counted.listed = false;
  }
  recounted_.clear();
  return visibility_changes;
}

UnitIndex& VisibilityCounts::head_of(Spot spot) {
  if (grid_ != nullptr) return first_in_cell_[grid_->cell_of(spot.hex())];
  return first_at_point_.try_emplace(spot, nobody).first->second;
}

void VisibilityCounts::make_room() {
  next_in_stack_.resize(counters_.size(), nobody);
  tallies_.resize(counters_.size() * sides_);
  if (grid_ == nullptr) graded_tallies_.resize(tallies_.size());
}

VisibilityCounts::Tally& VisibilityCounts::tally(SideIndex viewer, UnitIndex unit) {
  Tally& found = tallies_[slot_of(viewer, unit)];
  if (!std::exchange(found.listed, true)) recounted_.push_back({viewer, unit});
  return found;
}

}  // namespace vedette
