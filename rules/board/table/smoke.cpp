#include "rules/board/table/smoke.hpp"

#include <algorithm>

#include "rules/board/table/table_line.hpp"

namespace vedette {
namespace {

/// It is a model's own for as long as the base overlaps the place where it was fired from.
bool is_own(const Tabletop& table, const Cloud& cloud, Disc base) {
  if (!cloud.source) return false;
  const Length reach = cloud.source->radius + base.radius - table.gauge.contact;
  return distance(cloud.source->centre, base.centre) <= std::max<Length>(reach, 0);
}

}  // namespace

bool is_in(const Tabletop& table, const Cloud& cloud, Disc base) {
  if (!box_around(cloud.outline).grown(base.radius).contains(base.centre)) return false;
  return encloses(cloud.outline, base.centre) ||
         overlap_of(cloud.outline, base, table.gauge.contact) >= Overlap::partly;
}

Box extent_of(const Cloud& cloud) {
  const Box box = box_around(cloud.outline);
  if (!cloud.source) return box;
  const Box source = Box{cloud.source->centre, cloud.source->centre}.grown(cloud.source->radius);
  return {box_around(box.least, source.least).least, box_around(box.most, source.most).most};
}

CloudCover::CloudCover(std::vector<Cloud> clouds) : clouds_(std::move(clouds)) {
  std::vector<Box> extents(clouds_.size());
  std::ranges::transform(clouds_, extents.begin(), extent_of);
  index_ = AreaIndex(extents);
}

std::vector<const Cloud*> CloudCover::over(const Tabletop& table, Disc base) const {
  std::vector<const Cloud*> found;
  for (const AreaId id : index_.near(base.centre, base.centre, base.radius)) {
    if (is_in(table, clouds_[id], base)) found.push_back(&clouds_[id]);
  }
  return found;
}

bool CloudCover::lies_between(const Tabletop& table, Disc from, Disc to) const {
  const std::vector<AreaId> near = index_.near(from.centre, to.centre, reach_of_lines(from, to));
  std::vector<const Outline*> own;
  for (const AreaId id : near) {
    if (is_own(table, clouds_[id], from) || is_own(table, clouds_[id], to))
      own.push_back(&clouds_[id].outline);
  }
  std::vector<const Outline*> smoke;
  for (const AreaId id : near) {
    const Cloud& cloud = clouds_[id];
    // The clouds of a firing line merge into one bank, so a neighbour's is a firer's own too.
    const auto joins_it = [&](const Outline* other) {
      return other == &cloud.outline || outlines_meet(*other, cloud.outline);
    };
    const bool is_ignored = cloud.kind != CloudKind::smoke || is_in(table, cloud, from) ||
                            is_in(table, cloud, to) ||
                            (cloud.source && std::ranges::any_of(own, joins_it));
    if (!is_ignored) smoke.push_back(&cloud.outline);
  }
  return !smoke.empty() && !has_clear_line(from, to, smoke);
}

}  // namespace vedette
