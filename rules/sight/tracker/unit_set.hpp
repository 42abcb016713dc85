#pragma once

#include <algorithm>
#include <vector>

#include "rules/board/counter.hpp"

namespace vedette {

/// A set of units that costs as much to empty as it has members, however large the game is.
class UnitSet {
 public:
  void insert(UnitIndex unit) {
    if (contains(unit)) return;
    if (unit / word_bits >= bits_.size()) bits_.resize(unit / word_bits + 1);
    bits_[unit / word_bits] |= std::uint64_t{1} << unit % word_bits;
    members_.push_back(unit);
  }
  bool contains(UnitIndex unit) const {
    return unit / word_bits < bits_.size() &&
           (bits_[unit / word_bits] >> unit % word_bits & 1U) != 0;
  }
  bool empty() const { return members_.empty(); }
  std::size_t size() const { return members_.size(); }

  /// In the order of insertion. Inserting invalidates these.
  auto begin() const { return members_.begin(); }
  auto end() const { return members_.end(); }

  void clear() {
    for (const UnitIndex unit : members_) bits_[unit / word_bits] = 0;
    // Few steps need the room that the first look at everything took.
    if (members_.size() > word_bits) members_ = std::vector<UnitIndex>();
    members_.clear();
  }

 private:
  static constexpr UnitIndex word_bits = 64;

  std::vector<UnitIndex> members_;
  std::vector<std::uint64_t> bits_;
};

}  // namespace vedette
