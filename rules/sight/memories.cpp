#include "rules/sight/memories.hpp"

#include <algorithm>

namespace vedette {
namespace {

auto order_by_unit_and(const Groups& groups) {
  return [&groups](const Memories::Entry& first, const Memories::Entry& second) {
    return first.unit != second.unit ? first.unit < second.unit
                                     : groups[first.group] < groups[second.group];
  };
}

}  // namespace

Memories::Memories(std::vector<Entry> entries, const Groups& groups)
    : entries_(std::move(entries)) {
  std::ranges::sort(entries_, order_by_unit_and(groups));
}

std::span<const Memories::Entry> Memories::of(UnitIndex unit) const {
  return std::ranges::equal_range(entries_, unit, {}, &Entry::unit);
}

Memory Memories::of(GroupIndex group, UnitIndex unit) const {
  const std::span<const Entry> entries = of(unit);
  const auto found = std::ranges::find(entries, group, &Entry::group);
  return found == entries.end() ? Memory() : found->memory;
}

void Memories::set(const Entry& entry, const Groups& groups) {
  const auto place = std::ranges::lower_bound(entries_, entry, order_by_unit_and(groups));
  const bool is_there =
      place != entries_.end() && place->unit == entry.unit && place->group == entry.group;
  splices_.push_back({static_cast<std::uint32_t>(place - entries_.begin()), is_there, entry});
  if (entry.memory == Memory()) {
    if (is_there) entries_.erase(place);
  } else if (is_there) {
    *place = entry;
  } else {
    entries_.insert(place, entry);
  }
}

}  // namespace vedette
