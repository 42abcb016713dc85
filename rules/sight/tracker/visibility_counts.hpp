#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "rules/board/board.hpp"
#include "rules/board/counter.hpp"
#include "rules/sight/perception.hpp"

namespace vedette {

/// A unit and its new counter.
struct Change {
  UnitIndex unit;
  Counter counter;
};

/// A unit whose visibility to a viewer may have changed.
struct VisibilityChange {
  SideIndex viewer;
  UnitIndex unit;
};

/// The counters' positions and, for each unit and side, how many of that side's observers observe
/// it, may examine it, and see it at each grade. A tracker keeps the counts up to date.
class VisibilityCounts {
 public:
  static constexpr UnitIndex nobody = ~UnitIndex{0};

  /// `board` must outlive this object.
  VisibilityCounts(const Board& board, SideIndex sides, std::vector<Counter> counters);

  const Board& board() const { return *board_; }
  const std::vector<Counter>& counters() const { return counters_; }
  /// Each stack is an unordered linked list that ends in `nobody`.
  UnitIndex first_at(Hex hex) const {
    return grid_->contains(hex) ? first_in_cell_[grid_->cell_of(hex)] : nobody;
  }
  UnitIndex first_at(Spot spot) const;
  UnitIndex next_after(UnitIndex unit) const { return next_in_stack_[unit]; }
  /// Calls `visit(unit)`, in no order, for each unit within `hexes` of `spot`. On a table, it
  /// visits every unit.
  template <class Visit>
  void visit_near(Spot spot, int hexes, Visit visit) const;

  /// Makes room for one more counter, which starts off the board.
  UnitIndex add(SideIndex side);
  /// Takes a unit that is on the board out of its stack, until it is linked again.
  void unlink(UnitIndex unit);
  void link(UnitIndex unit);
  /// Overwrites the counter of an unlinked unit.
  void set(UnitIndex unit, const Counter& counter) { counters_[unit] = counter; }
  /// Overwrites the counter of any unit, and moves it to its new stack.
  void replace(UnitIndex unit, const Counter& counter) {
    if (counters_[unit].on_board) unlink(unit);
    set(unit, counter);
    if (counter.on_board) link(unit);
  }

  /// Adds one observer's perception if `sign` is +1, or subtracts it if -1.
  void count(SideIndex viewer, UnitIndex unit, Perception perception, int sign);
  void clear_counts();
  Perception perception(SideIndex viewer, UnitIndex unit) const;
  /// The perceptions that have changed since the last call.
  std::vector<VisibilityChange> take_visibility_changes();

 private:
  struct Tally {
    std::int32_t observers = 0;
    std::int32_t examiners = 0;
    Perception reported;
    bool listed = false;
  };

  std::size_t slot_of(SideIndex viewer, UnitIndex unit) const {
    return std::size_t{unit} * sides_ + viewer;
  }
  UnitIndex& head_of(Spot spot);
  void make_room();
  /// Write access. Marks the tally dirty for `take_visibility_changes`.
  Tally& tally(SideIndex viewer, UnitIndex unit);

  const Board* board_;
  /// Null on a table.
  const HexGrid* grid_;
  SideIndex sides_;
  std::vector<Counter> counters_;
  /// The first unit of each stack: by cell on a hex map, and by point on a table.
  std::vector<UnitIndex> first_in_cell_;
  std::map<Spot, UnitIndex> first_at_point_;
  std::vector<UnitIndex> next_in_stack_;
  /// Indexed by `slot_of`. `graded_tallies_` has a count for each grade, and is empty on hexes.
  std::vector<Tally> tallies_;
  std::vector<std::array<std::int32_t, 6>> graded_tallies_;
  std::vector<VisibilityChange> recounted_;
};

template <class Visit>
void VisibilityCounts::visit_near(Spot spot, int hexes, Visit visit) const {
  const bool has_more_hexes_than_units =
      grid_ == nullptr || std::cmp_greater(3 * hexes * hexes, counters_.size());
  if (has_more_hexes_than_units) {
    for (UnitIndex unit = 0; unit < counters_.size(); ++unit) {
      const Counter& counter = counters_[unit];
      const bool is_near = grid_ == nullptr || distance(spot.hex(), counter.at.hex()) <= hexes;
      if (is_near && counter.on_board) visit(unit);
    }
    return;
  }
  for_each_within(hexes, spot.hex(), [&](Hex hex) {
    for (UnitIndex unit = first_at(hex); unit != nobody; unit = next_after(unit)) visit(unit);
  });
}

}  // namespace vedette
