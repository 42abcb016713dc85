#pragma once

#include "rules/sight/tracker/sight_state.hpp"
#include "rules/sight/tracker/unit_set.hpp"

namespace vedette {

/// Keeps track of which viewers see each cloud, through one witness for each.
class CloudTracker {
 public:
  /// A cloud is seen wherever a model of `height` would be.
  CloudTracker(Viewer viewers, Length height) : height_(height), has_news_(viewers, true) {}

  // Each of these notes what the next `update` must look at.
  /// Both lists are sorted.
  void replace(std::span<const Cloud> before, std::span<const Cloud> now);
  /// The unit may see differently.
  void doubt(UnitIndex unit) {
    if (!witnesses_.empty()) doubted_.insert(unit);
  }
  void doubt_everything() { doubts_everything_ = true; }

  void update(const SightState& state, const Stances& stances);

  bool sees(Viewer viewer, std::size_t cloud) const {
    return witnesses_[cloud][viewer] != Positions::nobody;
  }
  /// Whether the clouds that it sees may have changed since the last call. True at first.
  bool take_news(Viewer viewer);

 private:
  class Update;

  Length height_;
  /// By cloud, then by viewer.
  std::vector<std::vector<UnitIndex>> witnesses_;
  std::vector<bool> has_news_;

  UnitSet doubted_;
  /// The extents of the clouds that have come.
  std::vector<Box> arrivals_;
  bool doubts_everything_ = false;
};

}  // namespace vedette
