#include "rules/sight/policies/graded.hpp"

#include "rules/board/table/cover.hpp"
#include "rules/board/table/table_line.hpp"

namespace vedette {

Grade grade_given_by(Effect effect) {
  switch (effect) {
    case Effect::at_edge_of_cover:
    case Effect::in_low_cover:
    case Effect::rounding: return Grade::obscured;
    case Effect::in_cover:
    case Effect::behind_cover:
    case Effect::behind_hill:
    case Effect::back_edge: return Grade::concealed;
    case Effect::out_of_sight: return Grade::hidden;
    case Effect::overlooked: break;
  }
  return Grade::none;
}

namespace {

std::optional<Effect> effect_underfoot(const GradedRules& rules, Terrain terrain, Overlap overlap) {
  if (rules.concealing.has(terrain))
    return overlap == Overlap::wholly ? Effect::in_cover : Effect::at_edge_of_cover;
  if (rules.obscuring.has(terrain) && overlap >= Overlap::partly) return Effect::in_low_cover;
  return std::nullopt;
}

/// `levels` is how the observer's compares with the target's.
Grade grade_by_level(std::strong_ordering levels) {
  if (std::is_eq(levels)) return Grade::visible;
  return std::is_gt(levels) ? Grade::exposed : Grade::concealed;
}

}  // namespace

/// Goes through the terrain for one pair, and keeps the grade with the highest evasion.
class GradedJudge::Survey {
 public:
  /// Records every effect in `findings`. If that is null, skips effects that cannot matter.
  Survey(const GradedJudge& judge, const Stance& observer, const Stance& target,
         std::vector<Finding>* findings = nullptr)
      : rules_(*judge.rules_),
        table_(judge.board_->table()),
        observer_(observer),
        target_(target),
        findings_(findings),
        levels_(judge.compare_levels(observer, target)) {}

  /// Stops early once the grade reaches `enough`.
  Grade grade(Grade enough) && {
    for (const auto& [id, overlap] : target_.areas) {
      const auto effect = effect_underfoot(rules_, table_.areas()[id].terrain, overlap);
      if (effect) note(*effect, {&id, 1});
    }
    if (grade_ >= enough && findings_ == nullptr) return grade_;

    const std::vector<AreaId> between = areas_between(table_, observer_, target_);
    if (could_matter()) survey_cover(between);
    for (const AreaId id : between) {
      if (could_matter() && rises_between(table_, id, observer_, target_)) survey_hill(id);
    }
    if (grade_ < enough && !is_in_true_sight(table_, between, observer_, target_)) {
      note(Effect::out_of_sight, {});
    }
    return grade_;
  }

 private:
  bool could_matter() const { return grade_ < Grade::concealed || findings_ != nullptr; }

  void note(Effect effect, std::span<const AreaId> areas) {
    grade_ = std::max(grade_, grade_given_by(effect));
    if (findings_ != nullptr) findings_->push_back({effect, {areas.begin(), areas.end()}});
  }

  /// A wood does not screen if the observer looks out from it, or if both models are above its top.
  bool can_screen(AreaId id) const {
    const Area& area = table_.areas()[id];
    const bool is_below = area.height > 0 && area.top + area.height <=
                                                 std::min(observer_.elevation, target_.elevation);
    return rules_.concealing.has(area.terrain) && !is_below && !is_looked_out_from(id);
  }

  bool is_looked_out_from(AreaId id) const {
    const Outline& outline = table_.areas()[id].outline;
    if (observer_.overlap_with(id) < Overlap::partly || !encloses(outline, observer_.base.centre))
      return false;
    return !rules_.looks_out_within ||
           leaves_within(outline, *rules_.looks_out_within, observer_.base, target_.base);
  }

  /// Several woods can combine to screen a target.
  void survey_cover(const std::vector<AreaId>& between) {
    std::vector<AreaId> screens;
    std::vector<const Outline*> outlines;
    for (const AreaId id : between) {
      if (target_.overlap_with(id) == Overlap::wholly || !can_screen(id)) continue;
      if (findings_ != nullptr) screens.push_back(id);
      outlines.push_back(&table_.areas()[id].outline);
    }
    if (!outlines.empty() && !has_clear_line(observer_.base, target_.base, outlines)) {
      note(Effect::behind_cover, screens);
    }
  }

  void survey_hill(AreaId id) {
    const Area& hill = table_.areas()[id];
    const bool touches = target_.overlap_with(id) == Overlap::touching;
    if (has_clear_line(observer_.base, target_.base, std::array{&hill.outline})) {
      if (touches && !has_lines_to_all_of(observer_.base, target_.base, hill.outline)) {
        note(Effect::rounding, {&id, 1});
      }
    } else if (touches) {
      note(Effect::back_edge, {&id, 1});
    } else {
      const bool sees_the_base =
          std::is_gt(levels_) &&
          can_see_past(observer_.base.centre, observer_.eye_height(), target_.base,
                       target_.elevation, std::array{Prism{&hill.outline, hill.top}});
      note(sees_the_base ? Effect::overlooked : Effect::behind_hill, {&id, 1});
    }
  }

  const GradedRules& rules_;
  const Tabletop& table_;
  const Stance& observer_;
  const Stance& target_;
  std::vector<Finding>* findings_;
  std::strong_ordering levels_;
  Grade grade_ = grade_by_level(levels_);
};

GradedJudge::Stance GradedJudge::stance_of(const Counter& unit) const {
  const Tabletop& table = board_->table();
  Stance stance{footing_of(table, unit.stand()), unit.figure.awareness, !unit.dummy};
  for (const auto& [id, overlap] : stance.areas) {
    const Terrain terrain = table.areas()[id].terrain;
    stance.dimmed = stance.dimmed || (overlap >= Overlap::partly && rules_->dimming.has(terrain));
    if (const auto effect = effect_underfoot(*rules_, terrain, overlap))
      stance.underfoot = std::max(stance.underfoot, grade_given_by(*effect));
  }
  return stance;
}

Perception GradedJudge::perceive(const Stance& observer, const Stance& target) const {
  if (!observer.has_eyes) return {};
  const bool is_aware = is_aware_of(observer, target);
  const Grade grade =
      Survey(*this, observer, target).grade(is_aware ? Grade::hidden : Grade::concealed);
  if (grade >= Grade::concealed && !is_aware) return {};
  return {grade != Grade::hidden, grade != Grade::hidden, grade};
}

Perception GradedJudge::at_best(const Stance& observer, const Stance& target) const {
  const Grade grade = std::max(grade_by_level(compare_levels(observer, target)), target.underfoot);
  if (grade >= Grade::concealed && !is_aware_of(observer, target)) return {};
  return {true, true, grade};
}

Grade GradedJudge::grade_of(const Stance& observer, const Stance& target) const {
  return Survey(*this, observer, target).grade(Grade::hidden);
}

std::vector<GradedJudge::Finding> GradedJudge::findings_on(const Stance& observer,
                                                           const Stance& target) const {
  std::vector<Finding> findings;
  Survey(*this, observer, target, &findings).grade(Grade::hidden);
  return findings;
}

std::strong_ordering GradedJudge::compare_levels(const Stance& observer,
                                                 const Stance& target) const {
  const Tabletop& table = board_->table();
  const Length difference = observer.elevation - target.elevation;
  const Stance& upper = difference > 0 ? observer : target;
  const Stance& lower = difference > 0 ? target : observer;
  if (difference == 0 || !lower.ground || std::abs(difference) >= rules_->level_within) {
    return difference <=> 0;
  }
  // The lower base may lie across several pieces of one height.
  const bool is_on_a_child = std::ranges::any_of(lower.areas, [&](const auto& each) {
    const Area& area = table.areas()[each.first];
    return each.second >= Overlap::partly && area.raised && area.top == lower.elevation &&
           stands_on(table, upper, each.first);
  });
  return is_on_a_child ? difference <=> 0 : std::strong_ordering::equal;
}

/// If several multipliers apply, the lowest is used.
Length GradedJudge::awareness_towards(const Stance& observer, const Stance& target) const {
  const bool is_higher = std::is_gt(compare_levels(observer, target));
  Length factor = is_higher ? rules_->awareness_when_higher : whole_length;
  if (observer.dimmed) factor = std::min(factor, rules_->awareness_when_dimmed);
  return observer.awareness * factor / whole_length;
}

bool GradedJudge::is_aware_of(const Stance& observer, const Stance& target) const {
  const Point offset = target.base.centre - observer.base.centre;
  return dot(offset, offset) <=
         squared(awareness_towards(observer, target) + observer.base.radius + target.base.radius);
}

int GradedJudge::evasion_of(std::span<const Counter> targets,
                            std::span<const Counter> firers) const {
  Grade worst = Grade::exposed;
  for (const Counter& firer : firers) {
    Grade best = Grade::hidden;
    for (const Counter& target : targets)
      best = std::min(best, grade_of(stance_of(firer), stance_of(target)));
    worst = std::max(worst, best);
  }
  return rules_->evasion.at(static_cast<std::size_t>(worst));
}

}  // namespace vedette
