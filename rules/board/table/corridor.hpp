#pragma once

#include <vector>

#include "rules/board/table/outline.hpp"

namespace vedette {

/// The lines from one base to another that outlines have not ruled out, found in one pass over each
/// outline. It spares the exact search for a clear line, which tries pairs of corners.
///
/// It works in floating point, but rules out only what misses by far more than any rounding. So it
/// changes how long the exact search takes, and never what that finds.
class Corridor {
 public:
  Corridor(Disc from, Disc to);

  /// Rules out lines that meet the outline between the bases.
  void narrow(const Outline& outline) { narrow(outline, 0, 1); }
  /// The same, for only the part of each line from the share `first` of its length to `last`.
  void narrow(const Outline& outline, double first, double last);

  bool is_closed() const { return !is_too_short_ && lines_.empty(); }
  /// Whether any line that is left may touch the point.
  bool may_touch(Point point) const;
  /// Whether any line may touch this corner without crossing the outline there.
  bool may_graze(Point before, Point corner, Point after) const;

 private:
  /// Along the line between the centres, and to one side of it.
  struct Place {
    double along;
    double aside;
  };

  /// How far aside a line is at each centre. The lines that are left form a convex polygon.
  struct Line {
    double start;
    double end;
  };

  Place place_of(Point point) const;
  double aside_at(Line line, double along) const;
  void add_to_run(Place place);
  void end_run();
  /// Keeps the lines that have `place` on that side, which is 1 or -1.
  void keep_passing(Place place, double side);

  Point origin_;
  double length_;
  double way_x_;
  double way_y_;
  double start_radius_;
  double end_radius_;
  /// If the bases all but touch, lines run every way, and none is ruled out.
  bool is_too_short_;
  /// No line is farther aside than this one.
  Line wall_{};
  std::vector<Line> lines_;
  std::vector<Line> spare_;

  /// A run is an unbroken piece of an outline between the bases. A clear line has all of it on one
  /// side, so a run that comes through a wall narrows the corridor from that wall.
  std::vector<Place> run_;
  bool run_passes_one_wall_ = false;
  bool run_passes_other_wall_ = false;
};

}  // namespace vedette
