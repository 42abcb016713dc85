#pragma once

#include "rules/board/table/point_index.hpp"

namespace vedette {

/// Numbered discs, which are only ever added, for finding those that a new one overlaps.
class DiscIndex {
 public:
  void add(Disc disc, std::uint32_t number) {
    centres_.add(disc.centre, number);
    largest_radius_ = std::max(largest_radius_, disc.radius);
  }

  /// Those that touch `disc`, and some others near it, in ascending order.
  std::vector<std::uint32_t> near(Disc disc) const {
    std::vector<std::uint32_t> numbers;
    centres_.visit_in(Box{disc.centre, disc.centre}.grown(disc.radius + largest_radius_),
                      [&](std::uint32_t number) { numbers.push_back(number); });
    std::ranges::sort(numbers);
    return numbers;
  }

 private:
  PointIndex centres_;
  Length largest_radius_ = 0;
};

}  // namespace vedette
