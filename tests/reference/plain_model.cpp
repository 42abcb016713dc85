#include "tests/reference/plain_model.hpp"

#include <algorithm>

namespace vedette::test {
namespace {

const Area* under(const Tabletop& table, const Area& area) {
  return area.on ? &table.areas()[*area.on] : nullptr;
}

}  // namespace

double floor_of(const Tabletop& table, const Area& area) {
  double floor = 0;
  for (const Area* each = &area; each != nullptr; each = under(table, *each)) {
    if (each->raised) floor += real(each->height);
  }
  return floor;
}

Model::Model(const Tabletop& on, const Stand& stand)
    : table(&on),
      base{as_place(stand.at.point()), real(stand.base / 2)},
      height(real(stand.height)) {
  for (const Area& area : on.areas()) {
    if (!area.raised || !is_in(area.outline)) continue;
    ground.push_back(&area);
    floor = std::max(floor, floor_of(on, area));
  }
}

double Model::overlap_with(const Outline& outline) const {
  return depth_in(outline, base.centre) + base.radius;
}

bool Model::is_in(const Outline& outline) const {
  return overlap_with(outline) > std::min(real(table->gauge.contact), base.radius);
}

bool Model::touches(const Outline& outline) const {
  return overlap_with(outline) >= -real(table->gauge.contact);
}

bool Model::stands_on(const Area& area) const {
  return std::ranges::any_of(ground, [&](const Area* upper) {
    while (upper != nullptr && upper != &area) upper = under(*table, *upper);
    return upper != nullptr;
  });
}

bool could_screen(const Area& area, const Model& observer, const Model& target) {
  return area.raised && floor_of(*observer.table, area) > std::min(observer.floor, target.floor) &&
         !observer.stands_on(area) && !target.stands_on(area);
}

Obstacle below(double top, const Outline& outline, const Model& observer, double height) {
  const double eye = observer.eye();
  if (eye == height) return {&outline, 0, top > eye ? 1.0 : 0.0};
  const double level = std::clamp((top - eye) / (height - eye), 0.0, 1.0);
  return eye > height ? Obstacle{&outline, level, 1} : Obstacle{&outline, 0, level};
}

Answer sees_past(const Model& observer, const Model& target, std::vector<Obstacle> obstacles) {
  if (std::abs(target.base.centre - observer.base.centre) <= target.base.radius) return Answer::yes;
  std::erase_if(obstacles, [](const Obstacle& each) { return each.from >= each.to; });
  return sample_lines({observer.base.centre}, target.base, obstacles);
}

Answer is_in_true_sight(const Model& observer, const Model& target) {
  std::vector<Obstacle> heights;
  for (const Area& area : observer.table->areas()) {
    if (could_screen(area, observer, target))
      heights.push_back(
          below(floor_of(*observer.table, area), area.outline, observer, target.eye()));
  }
  return sees_past(observer, target, std::move(heights));
}

}  // namespace vedette::test
