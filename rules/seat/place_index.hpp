#pragma once

#include "rules/board/board.hpp"
#include "rules/board/table/point_index.hpp"
#include "rules/seat/label_index.hpp"
#include "rules/seat/packed/place.hpp"

namespace vedette {

/// A multimap from places to numbers, on either kind of board. Its lists are in ascending order. A
/// collision of hashes can add false matches, which the caller must check for.
class PlaceIndex {
 public:
  void add(Place place, std::uint32_t number);
  /// Does nothing if there is no such entry.
  void remove(Place place, std::uint32_t number);
  /// Lowers by one each number that is above `removed`.
  void close_gap(std::uint32_t removed);

  /// Calls `visit(number)`, in no order, for each entry at the place.
  template <class Visit>
  void visit_at(Place place, Visit visit) const {
    if (place.has_point()) {
      points_.visit_in({place.point(), place.point()}, visit);
    } else {
      hexes_.visit_candidates(label_for(place), visit);
    }
  }

  /// Those whose places are within `range` of `spot`, and perhaps some that are farther off.
  std::vector<std::uint32_t> near(const Board& board, Spot spot, Length range) const;

 private:
  static LabelIndex::Label label_for(Place place) { return LabelIndex::Label(place.number()); }

  LabelIndex hexes_;
  PointIndex points_;
};

}  // namespace vedette
