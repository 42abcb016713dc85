#pragma once

// A free-measure table and the terrain on it.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "rules/board/measure.hpp"
#include "rules/board/table/area_index.hpp"
#include "rules/board/table/outline.hpp"
#include "rules/board/terrain.hpp"

namespace vedette {

struct Area {
  std::string id;
  Terrain terrain{};
  Outline outline;
  std::optional<AreaId> on;
  Length height = 0;
  /// Models stand on top of it. Otherwise they stand on whatever it does.
  bool raised = false;
  /// How far above the table that puts them. `Tabletop::lay` works it out.
  Length top = 0;
};

/// How finely a rule set measures its table.
struct Gauge {
  /// A base this near to an outline or to another base is in contact with it.
  Length contact = 0;
  /// The grid on whose lines a move is observed.
  Length stride = 1;
  /// What stands in for a step to the next hex, in routes and retreats.
  Length step = 1;
};

/// A piece of a straight path over which the terrain stays the same.
struct Stretch {
  Length length = 0;
  /// A hair to each side of it. They differ along the edge of an area.
  std::array<TerrainSet, 2> terrain;
};

class Tabletop {
 public:
  Length width = 0;
  Length depth = 0;
  LengthUnit unit = LengthUnit::inch;
  /// For people to read.
  std::string ground_scale;
  Gauge gauge;

  /// No area may stand on itself, however indirectly.
  void lay(std::vector<Area> areas);

  const std::vector<Area>& areas() const { return areas_; }
  std::vector<AreaId> areas_near(Point from, Point to, Length margin) const {
    return index_.near(from, to, margin);
  }
  /// Whether one stands on the other, directly or not.
  bool is_stacked_on(AreaId upper, AreaId lower) const;
  bool contains(Point point) const { return Box{{}, {width, depth}}.contains(point); }
  TerrainSet terrain_at(Point point) const;
  /// Their lengths add up to the distance.
  std::vector<Stretch> ground_between(Point from, Point to) const;

  /// The points at which a move is observed, from the first after `from` up to `to`. They are where
  /// it crosses the lines of one fixed grid, so those that an enemy sees tell it nothing of the
  /// mover's size, nor of the way that it came unseen.
  std::vector<Point> strides_between(Point from, Point to) const;

 private:
  TerrainSet terrain_among(const std::vector<AreaId>& candidates, Point point) const;

  std::vector<Area> areas_;
  AreaIndex index_;
};

/// An area that stands on itself, directly or not, if there is one.
std::optional<AreaId> find_circle(const std::vector<Area>& areas);

}  // namespace vedette
