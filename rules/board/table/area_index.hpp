#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "rules/board/table/point.hpp"

namespace vedette {

/// An area's index in its table's list.
using AreaId = std::uint32_t;

/// An R-tree of the areas' bounding boxes. It is immutable, so copies share it. The tree is opaque
/// so that no other file includes Boost.Geometry.
class AreaIndex {
 public:
  AreaIndex() = default;
  explicit AreaIndex(std::span<const Box> boxes);

  /// The areas whose boxes are within `margin` of the segment, in ascending order. May include a
  /// few false positives.
  std::vector<AreaId> near(Point from, Point to, Length margin) const;

 private:
  struct Tree;
  std::shared_ptr<const Tree> tree_;
};

}  // namespace vedette
