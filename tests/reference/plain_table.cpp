#include <algorithm>

#include "tests/reference/plain_model.hpp"
#include "tests/reference/plain_sight.hpp"

namespace vedette::test {
namespace {

class PlainTable {
 public:
  PlainTable(const Scenario& scenario, const Counter& observer, const Counter& target)
      : rules_(std::get<GradedRules>(scenario.sight)),
        table_(scenario.board().table()),
        observer_(table_, observer.stand()),
        target_(table_, target.stand()) {}

  GradeBounds grade() const {
    GradeBounds bounds;
    const auto give = [&](Grade grade, Answer applies) {
      if (applies == Answer::yes) bounds.best = std::max(bounds.best, grade);
      if (applies != Answer::no) bounds.worst = std::max(bounds.worst, grade);
    };
    if (is_higher(observer_, target_)) bounds = {Grade::exposed, Grade::exposed};
    give(Grade::concealed, surely(is_higher(target_, observer_)));

    std::vector<Obstacle> woods;
    for (const Area& area : table_.areas()) {
      if (rules_.obscuring.has(area.terrain))
        give(Grade::obscured, surely(target_.is_in(area.outline)));
      if (rules_.concealing.has(area.terrain)) {
        give(Grade::obscured, surely(target_.touches(area.outline)));
        give(Grade::concealed,
             surely(target_.overlap_with(area.outline) >= 2 * target_.base.radius));
        const bool is_below = area.height > 0 && floor_of(table_, area) + real(area.height) <=
                                                     std::min(observer_.floor, target_.floor);
        if (!is_below && depth_in(area.outline, observer_.base.centre) <= 0) {
          woods.push_back({&area.outline});
        } else if (!is_below) {
          give(Grade::concealed, hems_in(area));
        }
      }
      if (!could_screen(area, observer_, target_)) continue;
      give(Grade::concealed, conceals(area));
      if (target_.touches(area.outline)) give(Grade::obscured, hides_part(area));
    }
    give(Grade::concealed, opposite(sample_lines(observer_.base, target_.base, woods)));
    give(Grade::hidden, opposite(is_in_true_sight(observer_, target_)));
    return bounds;
  }

  bool is_within(Length awareness) const {
    const bool is_dimmed = std::ranges::any_of(table_.areas(), [&](const Area& area) {
      return rules_.dimming.has(area.terrain) && observer_.is_in(area.outline);
    });
    Length factor = is_higher(observer_, target_) ? rules_.awareness_when_higher : whole_length;
    if (is_dimmed) factor = std::min(factor, rules_.awareness_when_dimmed);
    return std::abs(observer_.base.centre - target_.base.centre) <=
           real(awareness * factor / whole_length) + observer_.base.radius + target_.base.radius;
  }

 private:
  bool is_higher(const Model& one, const Model& other) const {
    if (one.floor <= other.floor) return false;
    return other.ground.empty() || one.floor - other.floor >= real(rules_.level_within) ||
           std::ranges::any_of(other.ground, [&](const Area* area) {
             return floor_of(table_, *area) == other.floor && one.stands_on(*area);
           });
  }

  /// Whether a wood that the observer is in screens the target: if the line is still in it, or in
  /// it again, too far from the base, and no other line between the bases is clear of it.
  Answer hems_in(const Area& wood) const {
    if (!rules_.looks_out_within) return Answer::no;
    const Place way = target_.base.centre - observer_.base.centre;
    const double length = std::abs(way);
    const double limit = observer_.base.radius + real(*rules_.looks_out_within);
    const double pace = real(table_.gauge.step) / 50;
    Answer is_deep = Answer::no;
    bool has_left = false;
    bool may_have_left = false;
    for (int count = 0; count * pace < length - target_.base.radius + pace; ++count) {
      const double gone = count * pace;
      const double depth = depth_in(wood.outline, observer_.base.centre + way * (gone / length));
      const bool is_short = gone < length - target_.base.radius - pace;
      if (is_short && depth > 2 && (has_left || gone > limit + pace)) is_deep = Answer::yes;
      // A corner, or a notch, could lie between two samples.
      const bool is_in_doubt = depth > -pace && (may_have_left || gone > limit - pace);
      if (is_in_doubt) is_deep = std::max(is_deep, Answer::perhaps);
      may_have_left = may_have_left || depth < pace;
      has_left = has_left || depth < -2;
    }
    return std::min(is_deep,
                    opposite(sample_lines(observer_.base, target_.base, {{&wood.outline}})));
  }

  Answer conceals(const Area& hill) const {
    const Answer is_behind =
        opposite(sample_lines(observer_.base, target_.base, {{&hill.outline}}));
    if (is_behind == Answer::no || target_.touches(hill.outline) || !is_higher(observer_, target_))
      return is_behind;
    const Obstacle over_it = below(floor_of(table_, hill), hill.outline, observer_, target_.floor);
    return std::min(is_behind, opposite(sees_past(observer_, target_, {over_it})));
  }

  /// Samples 360 points of the rim, so that no shadow can fall between two of them.
  Answer hides_part(const Area& hill) const {
    const double outside =
        std::min(target_.base.radius, -depth_in(hill.outline, target_.base.centre));
    Answer worst = Answer::yes;
    for (const Place part : rim_of({target_.base.centre, outside - 5}, 360)) {
      worst = std::min(worst, sample_lines(observer_.base, {part}, {{&hill.outline}}));
      if (worst == Answer::no) break;
    }
    return opposite(worst);
  }

  const GradedRules& rules_;
  const Tabletop& table_;
  Model observer_;
  Model target_;
};

}  // namespace

GradeBounds plain_grade(const Scenario& scenario, const Counter& observer, const Counter& target) {
  return PlainTable(scenario, observer, target).grade();
}

Perception plain_table(const Scenario& scenario, const Counter& observer, const Counter& target,
                       std::optional<Grade> given) {
  const PlainTable table(scenario, observer, target);
  const Grade grade = given ? *given : table.grade().best;
  if (grade >= Grade::concealed && !table.is_within(observer.figure.awareness)) return {};
  return {grade != Grade::hidden, grade != Grade::hidden, grade};
}

}  // namespace vedette::test
