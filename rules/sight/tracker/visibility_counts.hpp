#pragma once

#include <span>

#include "rules/sight/groups.hpp"
#include "rules/sight/tracker/unit_lists.hpp"
#include "rules/sight/tracker/unit_set.hpp"
#include "rules/sight/verdict.hpp"

namespace vedette {

/// For each target and each group, how many observers have each verdict. A tracker keeps the counts
/// up to date. It may leave out an observer that adds nothing to what the others see.
class VisibilityCounts {
 public:
  struct Tally {
    GroupIndex group;
    std::int32_t observers;
    SharedVerdict verdict;
  };

  void resize(UnitIndex units) { tallies_.resize(units); }
  /// Adds one observer's verdict if `sign` is +1, or subtracts it if -1.
  void count(GroupIndex group, UnitIndex target, const Verdict& verdict, int sign);
  void clear();

  std::span<const Tally> of(UnitIndex target) const { return tallies_[target]; }
  int observers(GroupIndex group, UnitIndex target, const Verdict& verdict) const;
  SharedVerdict shared(GroupIndex group, UnitIndex target) const;
  /// Whether `verdict` would add nothing to the group's shared one.
  bool covers(GroupIndex group, UnitIndex target, const SharedVerdict& verdict) const;

  /// The targets whose appearance or memories may have to change. Counting adds to them.
  UnitSet affected;

 private:
  UnitLists<Tally> tallies_;
};

}  // namespace vedette
