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

}  // namespace

struct AreaIndex::Tree {
  geometry::index::rtree<TreeEntry, geometry::index::linear<16>> entries;
  std::vector<Box> boxes;
};

AreaIndex::AreaIndex(std::span<const Box> boxes) {
  if (boxes.empty()) return;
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
    if (!passes_near(tree_->boxes[entry.second], from, to, margin)) return;
    if (found.empty()) found.reserve(8);
    found.push_back(entry.second);
  };
  tree_->entries.query(geometry::index::intersects(tree_box_of(box_around(from, to).grown(margin))),
                       boost::make_function_output_iterator(consider));
  std::ranges::sort(found);
  return found;
}

}  // namespace vedette
