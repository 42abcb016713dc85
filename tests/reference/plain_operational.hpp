#pragma once

#include <map>

#include "rules/scenario/scenario.hpp"

namespace vedette::test {

/// Rules 8.0 to 8.7. The counters say which stacks are attacking or dug in.
class PlainOperational {
 public:
  PlainOperational(const Scenario& scenario, const std::vector<Counter>& counters,
                   Conditions conditions);

  /// Whether the unit is reconnaissance that has finished moving.
  bool scouts(const Counter& unit) const;
  /// `has_scouts` says whether the observer, or a unit that shares its hex and its sight, `scouts`.
  /// The observer knows nothing of the `unheeded` markers of the target's stackmates.
  Perception look(const Counter& observer, const Counter& target, bool has_scouts,
                  MarkerSet unheeded = {}) const;
  bool aircraft_examine(SideIndex side, const Counter& target) const;
  /// Nothing is seen from farther away than this.
  int longest_range() const { return longest_range_; }

 private:
  bool is(Hex hex, TerrainSet terrain) const { return map_.terrain_at(hex).any_of(terrain); }
  MarkerSet markers_in(Hex hex) const;
  bool in_fieldwork(const Counter& unit) const;
  int range(Hex from, Hex to, int lean, bool flash) const;
  bool covers_static(Hex from, Hex hex) const;
  /// `shown` are the markers of the target's stack that the observer heeds.
  bool observes(const Counter& observer, const Counter& target, MarkerSet shown) const;

  const Scenario& scenario_;
  const OperationalRules& rules_;
  const HexMap& map_;
  Conditions conditions_;
  std::map<Hex, MarkerSet> markers_;
  int longest_range_;
};

}  // namespace vedette::test
