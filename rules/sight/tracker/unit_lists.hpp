#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "rules/board/counter.hpp"

namespace vedette {

/// A list for each unit. Most are empty, so they share one array: a vector for each would take
/// three times the room before it held anything, and a copy of the game would allocate them all.
/// Lengthening any list invalidates every span and reference.
template <class Item>
class UnitLists {
 public:
  UnitIndex size() const { return static_cast<UnitIndex>(blocks_.size()); }
  void resize(UnitIndex units) { blocks_.resize(units); }

  std::span<const Item> operator[](UnitIndex unit) const {
    return {items_.data() + blocks_[unit].start, blocks_[unit].used};
  }
  std::span<Item> operator[](UnitIndex unit) {
    return {items_.data() + blocks_[unit].start, blocks_[unit].used};
  }

  void insert(UnitIndex unit, std::ptrdiff_t index, Item item) {
    Block& block = blocks_[unit];
    if (block.used == 0 || block.used == 1U << block.scale) enlarge(block);
    ++block.used;
    const std::span<Item> list = (*this)[unit];
    std::move_backward(list.begin() + index, list.end() - 1, list.end());
    list.begin()[index] = std::move(item);
  }
  void push_back(UnitIndex unit, Item item) { insert(unit, blocks_[unit].used, std::move(item)); }

  void erase(UnitIndex unit, std::ptrdiff_t index) {
    const std::span<Item> list = (*this)[unit];
    if (list.size() == 1) return clear(unit);
    std::move(list.begin() + index + 1, list.end(), list.begin() + index);
    --blocks_[unit].used;
  }
  void clear(UnitIndex unit) {
    Block& block = blocks_[unit];
    if (block.used > 0) unused_[block.scale].push_back(block.start);
    block = {};
  }

 private:
  /// Room for 2 to the power of `scale` items, or for none while it has none.
  struct Block {
    std::uint32_t start = 0;
    std::uint32_t used : 24 = 0;
    std::uint32_t scale : 8 = 0;
  };

  void enlarge(Block& block) {
    const Block old = block;
    if (old.used > 0) ++block.scale;
    if (block.scale == unused_.size()) unused_.emplace_back();
    if (std::vector<std::uint32_t>& starts = unused_[block.scale]; !starts.empty()) {
      block.start = starts.back();
      starts.pop_back();
    } else {
      block.start = static_cast<std::uint32_t>(items_.size());
      const std::size_t needed = items_.size() + (std::size_t{1} << block.scale);
      if (needed > items_.capacity()) items_.reserve(needed + needed / 4 + 2);
      items_.resize(needed);
    }
    if (old.used == 0) return;
    const auto first = items_.begin() + old.start;
    std::move(first, first + old.used, items_.begin() + block.start);
    unused_[old.scale].push_back(old.start);
  }

  std::vector<Block> blocks_;
  std::vector<Item> items_;
  /// By scale, the starts of the blocks that no list has.
  std::vector<std::vector<std::uint32_t>> unused_;
};

}  // namespace vedette
