#pragma once

#include <string>
#include <vector>

#include "rules/board/counter.hpp"

namespace vedette {

/// Whoever has its own list of contacts: a side, by its index, or where commanders or
/// formations do not share sight, each of the side's seats, by its index.
using Viewer = std::uint32_t;
/// The viewer of a patrol, whose sightings go to nobody.
inline constexpr Viewer no_viewer = ~Viewer{0};

/// Units that share what they see: a side, one of its commands or formations, or a patrol.
struct Group {
  SideIndex side = 0;
  std::string formation;
  /// The patrol's unit id. Empty for other groups.
  std::string patrol;
  /// With fog between friends: its commander, or 0 if that is the side's own seat.
  Viewer commander = 0;

  friend auto operator<=>(const Group&, const Group&) = default;
};

/// A side's own group has the side's index. The others' depend on the game's history, so nothing
/// that is stored or told may follow their order.
using GroupIndex = std::uint32_t;

/// The groups of a game, and which of them each unit is in.
class Groups {
 public:
  explicit Groups(SideIndex sides);

  /// Adds the group if it is new. `viewer` is told what it sees.
  GroupIndex index_of(const Group& group, Viewer viewer);
  /// `unit` may be the next index.
  void put(UnitIndex unit, GroupIndex group);

  const Group& operator[](GroupIndex group) const { return entries_[group].group; }
  GroupIndex of(UnitIndex unit) const { return by_unit_[unit]; }
  Viewer viewer_of(GroupIndex group) const { return entries_[group].viewer; }
  bool are_whole_sides() const { return others_.empty(); }
  /// Sorts by the groups' own order, and removes repeats.
  void sort(std::vector<GroupIndex>& indexes) const;

 private:
  struct Entry {
    Group group;
    Viewer viewer;
  };

  std::vector<Entry> entries_;
  /// Those that are not a side's own, sorted.
  std::vector<GroupIndex> others_;
  std::vector<GroupIndex> by_unit_;
};

}  // namespace vedette
