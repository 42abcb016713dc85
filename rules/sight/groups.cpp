#include "rules/sight/groups.hpp"

#include <algorithm>

namespace vedette {

Groups::Groups(SideIndex sides) {
  for (SideIndex side = 0; side < sides; ++side) entries_.push_back({{side, "", ""}, side});
}

GroupIndex Groups::index_of(const Group& group, Viewer viewer) {
  if (group.formation.empty() && group.patrol.empty() && group.commander == 0) return group.side;
  const auto found = std::ranges::partition_point(
      others_, [&](GroupIndex other) { return entries_[other].group < group; });
  if (found != others_.end() && entries_[*found].group == group) return *found;
  entries_.push_back({group, viewer});
  return *others_.insert(found, static_cast<GroupIndex>(entries_.size() - 1));
}

void Groups::put(UnitIndex unit, GroupIndex group) {
  if (unit == by_unit_.size()) by_unit_.emplace_back();
  by_unit_[unit] = group;
}

void Groups::sort(std::vector<GroupIndex>& indexes) const {
  std::ranges::sort(indexes, [&](GroupIndex first, GroupIndex second) {
    return entries_[first].group < entries_[second].group;
  });
  indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
}

}  // namespace vedette
