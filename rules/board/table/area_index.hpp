#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "rules/board/table/point.hpp"

namespace vedette {

/// An area's place in its table's list.
using AreaId = std::uint32_t;

/// An R-tree of the areas' boxes. It never changes, so copies share it. This header keeps
/// Boost.Geometry out of the rest.
class AreaIndex {
 public:
  AreaIndex() = default;
  explicit AreaIndex(std::span<const Box> boxes);

  /// In ascending order: each whose box is within `margin` of the segment, and perhaps a few more.
  std::vector<AreaId> near(Point from, Point to, Length margin) const;

 private:
  struct Tree;
  std::shared_ptr<const Tree> tree_;
};

}  // namespace vedette
