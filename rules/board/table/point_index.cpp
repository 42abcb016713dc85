#include "rules/board/table/point_index.hpp"

namespace vedette {

void PointIndex::add(Point point, std::uint32_t number) {
  std::vector<Entry>& entries = entries_at(point.x);
  const Entry entry = entry_for(point, number);
  entries.insert(std::ranges::lower_bound(entries, entry), entry);
}

void PointIndex::remove(Point point, std::uint32_t number) {
  std::vector<Entry>& entries = entries_at(point.x);
  const Entry entry = entry_for(point, number);
  const auto found = std::ranges::lower_bound(entries, entry);
  if (found != entries.end() && *found == entry) entries.erase(found);
}

void PointIndex::close_gap(std::uint32_t removed) {
  for (Strip& strip : strips_) {
    for (Entry& entry : strip.entries) entry.number -= entry.number > removed ? 1 : 0;
  }
}

double PointIndex::slope_of(Point offset) {
  return offset.x == 0 ? 0 : static_cast<double>(offset.y) / static_cast<double>(offset.x);
}

PointIndex::Entry PointIndex::entry_for(Point point, std::uint32_t number) {
  return {static_cast<std::int32_t>(point.y), static_cast<std::int32_t>(point.x), number};
}

std::vector<PointIndex::Entry>& PointIndex::entries_at(Length x) {
  const Length left = x - (x % strip_width_ + strip_width_) % strip_width_;
  const auto found = std::ranges::lower_bound(strips_, left, {}, &Strip::left);
  if (found != strips_.end() && found->left == left) return found->entries;
  return strips_.insert(found, {left, {}})->entries;
}

Box PointIndex::part_beside(const Strip& strip, Point from, Point to, double slope,
                            Length margin) const {
  if (from.x == to.x) return box_around(from, to).grown(margin);
  const auto point_at = [&](Length x) {
    x = std::clamp(x, from.x, to.x);
    return Point{x, from.y + static_cast<Length>(slope * static_cast<double>(x - from.x))};
  };
  return box_around(point_at(strip.left - margin), point_at(strip.left + strip_width_ + margin))
      .grown(margin + 2);
}

}  // namespace vedette
