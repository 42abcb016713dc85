#include "rules/board/table/area_index.hpp"

#include <algorithm>
#include <cstdlib>

#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace vedette {
namespace {

namespace geometry = boost::geometry;
using TreeBox = geometry::model::box<geometry::model::point<Length, 2, geometry::cs::cartesian>>;
using TreeEntry = std::pair<TreeBox, AreaId>;

TreeBox tree_box_of(Box box) {
  return {{box.least.x, box.least.y}, {box.most.x, box.most.y}};
}

/// Whether `box` is wholly on one side of the line. This drops false hits from the R-tree, since a
/// diagonal segment's bounding box covers much that the segment misses.
bool lies_to_one_side(Box box, Point from, Point to) {
  const Point heading = to - from;
  const Point size = box.most - box.least;
  return std::abs(cross(heading, (box.least - from) + (box.most - from))) >
         std::abs(heading.x) * size.y + std::abs(heading.y) * size.x;
}

}  // namespace

struct AreaIndex::Tree {
  geometry::index::rtree<TreeEntry, geometry::index::linear<16>> entries;
  std::vector<Box> boxes;
};

AreaIndex::AreaIndex(std::span<const Box> boxes) {
  std::vector<TreeEntry> entries;
  entries.reserve(boxes.size());
  for (const Box box : boxes) entries.emplace_back(tree_box_of(box), entries.size());
  tree_ = std::make_shared<const Tree>(
      Tree{{entries.begin(), entries.end()}, {boxes.begin(), boxes.end()}});
}

std::vector<AreaId> AreaIndex::near(Point from, Point to, Length margin) const {
  std::vector<AreaId> found;
  if (!tree_) return found;
  const auto consider = [&](const TreeEntry& entry) {
    if (lies_to_one_side(tree_->boxes[entry.second].grown(margin), from, to)) return;
    if (found.empty()) found.reserve(8);
    found.push_back(entry.second);
  };
  tree_->entries.query(geometry::index::intersects(tree_box_of(box_around(from, to).grown(margin))),
                       boost::make_function_output_iterator(consider));
  std::ranges::sort(found);
  return found;
}

}  // namespace vedette
