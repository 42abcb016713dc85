#pragma once

#include <algorithm>
#include <vector>

#include "rules/board/counter.hpp"

namespace vedette {

/// A set of units that costs as much to empty as it has members, however large the game is.
class UnitSet {
 public:
  void insert(UnitIndex unit) {
    if (unit >= is_member_.size()) is_member_.resize(unit + 1);
    if (is_member_[unit]) return;
    is_member_[unit] = true;
    members_.push_back(unit);
  }
  bool contains(UnitIndex unit) const { return unit < is_member_.size() && is_member_[unit]; }
  bool empty() const { return members_.empty(); }
  std::size_t size() const { return members_.size(); }

  /// In the order of insertion. Inserting invalidates these.
  auto begin() const { return members_.begin(); }
  auto end() const { return members_.end(); }

  void clear() {
    for (const UnitIndex unit : members_) is_member_[unit] = false;
    members_.clear();
  }

 private:
  std::vector<UnitIndex> members_;
  std::vector<bool> is_member_;
};

}  // namespace vedette
