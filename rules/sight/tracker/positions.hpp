#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "rules/board/board.hpp"
#include "rules/board/counter.hpp"
#include "rules/board/table/point_index.hpp"
#include "rules/sight/tracker/unit_array.hpp"

namespace vedette {

/// A unit and its new counter.
struct Change {
  UnitIndex unit;
  Counter counter;
};

/// The counters, with a spatial index of those that are on the board.
class Positions {
 public:
  static constexpr UnitIndex nobody = UnitArray::nobody;

  /// `board` must outlive this object.
  Positions(const Board& board, std::vector<Counter> counters);

  const Board& board() const { return *board_; }
  const std::vector<Counter>& counters() const { return counters_; }
  const Counter& operator[](UnitIndex unit) const { return counters_[unit]; }
  UnitIndex size() const { return static_cast<UnitIndex>(counters_.size()); }

  /// On hexes, each stack is an unordered linked list that ends in `nobody`.
  UnitIndex first_at(Hex hex) const {
    return grid_->contains(hex) ? first_in_cell_[grid_->cell_of(hex)] : nobody;
  }
  UnitIndex next_after(UnitIndex unit) const { return next_in_stack_[unit]; }
  /// On a table: the centres of the bases, and a diameter that no base exceeds.
  const PointIndex& centres() const { return centres_; }
  Length largest_base() const { return largest_base_; }

  /// Calls `visit(unit)`, in no order, for each unit whose gap from `stand` is at most `range`.
  template <class Visit>
  void visit_within(Length range, const Stand& stand, Visit visit) const;
  /// Likewise, for each unit of the stack at `spot`.
  template <class Visit>
  void visit_at(Spot spot, Visit visit) const {
    if (grid_ == nullptr) return centres_.visit_in({spot.point(), spot.point()}, visit);
    for (UnitIndex unit = first_at(spot.hex()); unit != nobody; unit = next_after(unit))
      visit(unit);
  }
  /// These two lists are in ascending order.
  std::vector<UnitIndex> units_within(Length range, const Stand& stand) const;
  std::vector<UnitIndex> units_at(Spot spot) const;
  std::optional<SideIndex> side_at(Spot spot) const;

  /// Makes room for one more counter, which starts off the board.
  UnitIndex add(SideIndex side);
  /// Takes a unit that is on the board out of the index, until it is linked again.
  void unlink(UnitIndex unit);
  void link(UnitIndex unit);
  /// Overwrites the counter of a unit that is unlinked, or whose stand stays the same.
  void set(UnitIndex unit, const Counter& counter) { counters_[unit] = counter; }
  /// Overwrites the counter of any unit, and moves it in the index.
  void replace(UnitIndex unit, const Counter& counter);

 private:
  const Board* board_;
  /// Null on a table.
  const HexGrid* grid_;
  std::vector<Counter> counters_;
  UnitArray first_in_cell_;
  std::vector<UnitIndex> next_in_stack_;
  PointIndex centres_;
  Length largest_base_ = 0;
};

template <class Visit>
void Positions::visit_within(Length range, const Stand& stand, Visit visit) const {
  const auto visit_if_within = [&](UnitIndex unit) {
    if (board_->are_within(range, stand, counters_[unit].stand())) visit(unit);
  };
  if (grid_ == nullptr) {
    const Box box{stand.at.point(), stand.at.point()};
    centres_.visit_in(box.grown(range + (stand.base + largest_base_) / 2), visit_if_within);
    return;
  }
  const Length hexes = range / whole_length;
  if (3 * squared(hexes) > size()) {
    for (UnitIndex unit = 0; unit < size(); ++unit) {
      if (counters_[unit].on_board) visit_if_within(unit);
    }
    return;
  }
  for_each_within(static_cast<int>(hexes), stand.at.hex(), [&](Hex hex) {
    for (UnitIndex unit = first_at(hex); unit != nobody; unit = next_after(unit)) visit(unit);
  });
}

}  // namespace vedette
