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
  /// If true, models stand on top of it. If false, they stand on whatever is beneath it.
  bool raised = false;
  /// The elevation of a model that stands in this area. Computed by `Tabletop::lay`.
  Length top = 0;
  /// Around the outline. Computed by `Tabletop::lay`.
  Box box;

  /// As `encloses`, but quick for a point that is far off.
  bool holds(Point point) const { return box.contains(point) && encloses(outline, point); }
};

/// A rule set's tolerances and step sizes for a table.
struct TableTolerances {
  /// A base this near to an outline or to another base is in contact with it.
  Length contact = 0;
  /// The widest spacing of the grid on whose lines a mover is observed.
  Length stride = 1;
  /// The table's equivalent of a one-hex step, for routes and retreats.
  Length step = 1;
};

/// A piece of a straight path over which the terrain stays the same.
struct Stretch {
  Length length = 0;
  /// The terrain just to each side of the path. The two differ along the edge of an area.
  std::array<TerrainSet, 2> terrain;
};

class Tabletop {
 public:
  Length width = 0;
  Length depth = 0;
  LengthUnit unit = LengthUnit::inch;
  /// For display only.
  std::string ground_scale;
  TableTolerances gauge;

  /// Sets the areas and indexes them. The `on` links must have no cycle.
  void lay(std::vector<Area> areas);

  const std::vector<Area>& areas() const { return areas_; }
  std::vector<AreaId> areas_near(Point from, Point to, Length margin) const {
    return index_.near(from, to, margin);
  }
  /// Whether `upper` stands on `lower`, directly or indirectly.
  bool is_stacked_on(AreaId upper, AreaId lower) const;
  bool contains(Point point) const { return Box{{}, {width, depth}}.contains(point); }
  TerrainSet terrain_at(Point point) const;
  /// Splits a straight path by terrain. The lengths add up to its whole distance.
  std::vector<Stretch> ground_between(Point from, Point to) const;

 private:
  TerrainSet terrain_among(const std::vector<AreaId>& candidates, Point point) const;

  std::vector<Area> areas_;
  AreaIndex index_;
};

/// The points at which a move is observed, after `from` and up to `to`. They are where it crosses
/// the lines of a fixed grid, so the points that an enemy sees reveal nothing of the rest of its
/// path.
std::vector<Point> strides_between(Point from, Point to, Length stride);

/// An area that is in a cycle of `on` links, if there is one.
std::optional<AreaId> find_support_cycle(const std::vector<Area>& areas);

}  // namespace vedette
