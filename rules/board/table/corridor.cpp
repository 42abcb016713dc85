#include "rules/board/table/corridor.hpp"

#include <algorithm>
#include <cmath>

namespace vedette {
namespace {

/// Larger than any of the rounding margins in table_line.cpp.
constexpr double benefit_of_the_doubt = 16;

double real(Length length) {
  return static_cast<double>(length);
}

}  // namespace

Corridor::Corridor(Disc from, Disc to)
    : origin_(from.centre),
      length_(std::max(std::sqrt(real(dot(to.centre - origin_, to.centre - origin_))), 1.0)),
      way_x_(real(to.centre.x - origin_.x) / length_),
      way_y_(real(to.centre.y - origin_.y) / length_),
      start_radius_(real(from.radius) + benefit_of_the_doubt),
      end_radius_(real(to.radius) + benefit_of_the_doubt),
      is_too_short_(start_radius_ + end_radius_ > 0.95 * length_) {
  if (is_too_short_) return;
  // A slanting line that touches a base is more than its radius aside, level with its centre.
  const double steepest = (start_radius_ + end_radius_) / length_;
  const double widening = 1 / std::sqrt(1 - steepest * steepest);
  wall_ = {start_radius_ * widening, end_radius_ * widening};
  lines_ = {
      wall_, {-wall_.start, wall_.end}, {-wall_.start, -wall_.end}, {wall_.start, -wall_.end}};
}

void Corridor::narrow(const Outline& outline, double first, double last) {
  const double least = std::max(start_radius_, first * (length_ + end_radius_));
  const double most = last * (length_ - end_radius_) - benefit_of_the_doubt;
  if (lines_.empty() || least >= most) return;
  const auto is_beyond = [&](Place place) { return place.along < least || place.along > most; };
  const auto cut_short = [&](Place tip, Place other) {
    if (!is_beyond(tip)) return tip;
    const double along = std::clamp(tip.along, least, most);
    return Place{along, tip.aside + (other.aside - tip.aside) * (along - tip.along) /
                                        (other.along - tip.along)};
  };
  // Starting between two runs keeps each of them whole.
  const auto between_runs =
      std::ranges::find_if(outline, [&](Point corner) { return is_beyond(place_of(corner)); });
  auto corner = between_runs == outline.end() ? outline.begin() : between_runs;
  Place start = place_of(*corner);
  for (std::size_t edge = 0; edge < outline.size(); ++edge) {
    if (++corner == outline.end()) corner = outline.begin();
    const Place end = place_of(*corner);
    if (std::max(start.along, end.along) >= least && std::min(start.along, end.along) <= most) {
      if (is_beyond(start)) add_to_run(cut_short(start, end));
      add_to_run(cut_short(end, start));
      if (is_beyond(end)) end_run();
    }
    start = end;
  }
  end_run();
}

bool Corridor::may_touch(Point point) const {
  if (is_too_short_) return true;
  const Place place = place_of(point);
  const auto passes_on = [&](double side) {
    return std::ranges::any_of(lines_, [&](Line line) {
      return side * (aside_at(line, place.along) - place.aside) >= -benefit_of_the_doubt;
    });
  };
  return passes_on(1) && passes_on(-1);
}

bool Corridor::may_graze(Point before, Point corner, Point after) const {
  const Place place = place_of(corner);
  if (is_too_short_ || place.along < start_radius_ || place.along > length_ - end_radius_)
    return true;
  // 1 or -1 if the neighbour is on that side of every line through the corner, and otherwise 0.
  const auto side_of = [&](Point neighbour) {
    const Place other = place_of(neighbour);
    const double doubt = std::abs(other.along - place.along) * (wall_.start + wall_.end) / length_ +
                         benefit_of_the_doubt;
    if (std::abs(other.aside - place.aside) <= doubt) return 0;
    return other.aside > place.aside ? 1 : -1;
  };
  return side_of(before) * side_of(after) >= 0;
}

Corridor::Place Corridor::place_of(Point point) const {
  const double x = real(point.x - origin_.x);
  const double y = real(point.y - origin_.y);
  return {x * way_x_ + y * way_y_, y * way_x_ - x * way_y_};
}

double Corridor::aside_at(Line line, double along) const {
  return line.start + (line.end - line.start) * along / length_;
}

void Corridor::add_to_run(Place place) {
  if (std::abs(place.aside) <= aside_at(wall_, place.along)) {
    run_.push_back(place);
  } else {
    (place.aside > 0 ? run_passes_one_wall_ : run_passes_other_wall_) = true;
  }
}

void Corridor::end_run() {
  if (run_passes_one_wall_ && run_passes_other_wall_) lines_.clear();
  if (run_passes_one_wall_ != run_passes_other_wall_) {
    for (const Place place : run_) keep_passing(place, run_passes_one_wall_ ? 1 : -1);
  }
  run_.clear();
  run_passes_one_wall_ = run_passes_other_wall_ = false;
}

void Corridor::keep_passing(Place place, double side) {
  const auto room_for = [&](Line line) {
    return side * (place.aside - aside_at(line, place.along)) + benefit_of_the_doubt;
  };
  if (std::ranges::all_of(lines_, [&](Line line) { return room_for(line) >= 0; })) return;
  spare_.clear();
  Line last = lines_.back();
  for (const Line next : lines_) {
    if ((room_for(last) >= 0) != (room_for(next) >= 0)) {
      const double share = room_for(last) / (room_for(last) - room_for(next));
      spare_.push_back(
          {std::lerp(last.start, next.start, share), std::lerp(last.end, next.end, share)});
    }
    if (room_for(next) >= 0) spare_.push_back(next);
    last = next;
  }
  std::swap(lines_, spare_);
}

}  // namespace vedette
