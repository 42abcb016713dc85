#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "rules/board/table/point.hpp"

namespace vedette {

/// A spatial index of numbered points that move. The table is cut into strips from top to bottom,
/// and each strip is kept sorted, so one index serves searches of any size.
class PointIndex {
 public:
  explicit PointIndex(Length strip_width = 4 * whole_length) : strip_width_(strip_width) {}

  void add(Point point, std::uint32_t number);
  /// Does nothing if there is no such entry.
  void remove(Point point, std::uint32_t number);
  /// Lowers by one each number that is above `removed`.
  void close_gap(std::uint32_t removed);

  /// Calls `visit(number)` for each point in the box.
  template <class Visit>
  void visit_in(Box box, Visit visit) const {
    for (auto strip = strip_at(box.least.x); strip != strips_.end() && strip->left <= box.most.x;
         ++strip) {
      strip->any_in(box, [&](std::uint32_t number) {
        visit(number);
        return false;
      });
    }
  }

  /// Whether `test(number)` holds for any point within `margin` of the segment. Some that are a
  /// little farther off are tested too.
  template <class Test>
  bool any_along(Point from, Point to, Length margin, Test test) const {
    if (to.x < from.x) std::swap(from, to);
    const double slope = slope_of(to - from);
    for (auto strip = strip_at(from.x - margin);
         strip != strips_.end() && strip->left <= to.x + margin; ++strip) {
      if (strip->any_in(part_beside(*strip, from, to, slope, margin), test)) return true;
    }
    return false;
  }

 private:
  struct Entry {
    std::int32_t y;
    std::int32_t x;
    std::uint32_t number;

    friend auto operator<=>(Entry, Entry) = default;
  };

  struct Strip {
    Length left;
    std::vector<Entry> entries;

    template <class Test>
    bool any_in(Box box, Test test) const {
      auto entry = std::ranges::lower_bound(entries, box.least.y, {}, &Entry::y);
      for (; entry != entries.end() && entry->y <= box.most.y; ++entry) {
        if (entry->x >= box.least.x && entry->x <= box.most.x && test(entry->number)) return true;
      }
      return false;
    }
  };

  static double slope_of(Point offset);
  static Entry entry_for(Point point, std::uint32_t number);
  /// The first strip that ends after `x`.
  std::vector<Strip>::const_iterator strip_at(Length x) const {
    return std::ranges::upper_bound(strips_, x - strip_width_, {}, &Strip::left);
  }
  std::vector<Entry>& entries_at(Length x);
  /// A box round all of the strip that is within `margin` of a segment that runs left to right.
  Box part_beside(const Strip& strip, Point from, Point to, double slope, Length margin) const;

  Length strip_width_;
  /// From left to right. Only those that have held a point.
  std::vector<Strip> strips_;
};

}  // namespace vedette
