#pragma once

#include <ranges>
#include <set>
#include <utility>

#include "rules/board/counter.hpp"

namespace vedette {

/// The pairs of units that collided and have not yet separated.
class Touches {
 public:
  using Pairs = std::set<std::pair<UnitIndex, UnitIndex>>;

  /// Each pair appears in both orders.
  const Pairs& pairs() const { return pairs_; }
  bool empty() const { return pairs_.empty(); }
  /// The pairs that start with the unit.
  std::ranges::subrange<Pairs::const_iterator> of(UnitIndex unit) const {
    return {pairs_.lower_bound({unit, 0}), pairs_.lower_bound({unit + 1, 0})};
  }

  void add(UnitIndex first, UnitIndex second) {
    pairs_.insert({{first, second}, {second, first}});
    has_changed_ = true;
  }

  void remove(UnitIndex first, UnitIndex second) {
    pairs_.erase({first, second});
    pairs_.erase({second, first});
    has_changed_ = true;
  }

  /// Whether they have changed since this was last called.
  bool take_changed() { return std::exchange(has_changed_, false); }

 private:
  Pairs pairs_;
  bool has_changed_ = false;
};

}  // namespace vedette
