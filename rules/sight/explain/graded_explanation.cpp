#include <fmt/format.h>

#include "rules/sight/policies/graded.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

struct Wording {
  const char* rule;
  /// What comes before the names of the areas, and after them.
  const char* before;
  const char* after;
};

Wording wording_of(Effect effect) {
  switch (effect) {
    case Effect::in_cover: return {"area-terrain", "The target is wholly in ", ""};
    case Effect::at_edge_of_cover: return {"area-terrain", "The target is at the edge of ", ""};
    case Effect::in_low_cover: return {"area-terrain", "The target is in ", ""};
    case Effect::behind_cover:
      return {"area-terrain", "Every line from base to base passes through ", ""};
    case Effect::behind_hill:
      return {"behind", "The target is behind ", ", which cuts every line from base to base"};
    case Effect::overlooked:
      return {"behind", "The target is behind ",
              ", but the higher observer sees some of its base, so that gives it nothing"};
    case Effect::back_edge:
      return {"back-edge", "The target is in contact with ",
              ", which cuts every line from base to base"};
    case Effect::rounding:
      return {"rounding", "The target is in contact with ",
              ", and lines reach some of its base but not all"};
    case Effect::out_of_sight: break;
  }
  return {"true-sight", "No line from the observer's eye reaches any part of the target", ""};
}

}  // namespace

Explanation GradedJudge::explain(const Counter& observer, const Counter& target,
                                 const Vocabulary<Terrain>& terrain) const {
  const Stance here = stance_of(observer);
  const Stance there = stance_of(target);
  const Perception perception = perceive(here, there);
  Explanation told;
  told.observed = told.examined = perception.observed;
  told.grade = grade_of(here, there);
  told.distance = board_->gap(observer.stand(), target.stand());
  explain_levels(here, there, told);

  for (const auto& [effect, areas] : findings_on(here, there)) {
    std::vector<std::string> ids;
    std::vector<std::string> described;
    for (const AreaId id : areas) {
      const Area& area = board_->table().areas()[id];
      ids.push_back(area.id);
      described.push_back(fmt::format("{} ({})", quote(area.id), terrain.name(area.terrain)));
    }
    const auto [rule, before, after] = wording_of(effect);
    const Grade grade = grade_given_by(effect);
    told.say(rule, "{}{}{}{}{}.", before, fmt::to_string(fmt::join(described, " or ")), after,
             grade == Grade::none ? "" : ": ", grade_names().name(grade));
    told.steps.back().areas = std::move(ids);
  }
  told.say("compound-terrain", "The target takes the highest evasion: it is {} ({:+}).",
           grade_names().name(told.grade),
           rules_->evasion.at(static_cast<std::size_t>(told.grade)));

  explain_awareness(here, there, told);
  if (!here.has_eyes) told.say("disclosure", "The observer is a dummy, and observes nothing.");
  std::string_view verdict = "not disclosed to this unit";
  if (perception.is_disclosed()) verdict = "disclosed as a position only, and cannot be fired on";
  if (perception.observed) verdict = "observed, and may be examined";
  told.say("disclosure", "The target is {}.", verdict);
  return told;
}

void GradedJudge::explain_levels(const Stance& observer, const Stance& target,
                                 Explanation& told) const {
  const auto ground_of = [&](const Stance& model) {
    if (!model.ground) return std::string("on the table");
    return fmt::format("on {}, {} up", quote(board_->table().areas()[*model.ground].id),
                       board_->text_of(model.elevation));
  };
  if (observer.ground == target.ground) {
    told.say("elevated-ground", "Both models stand {}.", ground_of(observer));
  } else {
    told.say("elevated-ground", "The observer stands {}, and the target {}.", ground_of(observer),
             ground_of(target));
  }
  const std::strong_ordering levels = compare_levels(observer, target);
  if (std::is_gt(levels)) {
    told.say("elevated-ground", "The observer is on a higher level: exposed.");
  } else if (std::is_lt(levels)) {
    told.say("elevated-ground", "The target is on a higher level: concealed.");
  } else if (observer.elevation == target.elevation) {
    told.say("open-ground", "They are on one level: visible.");
  } else {
    told.say("elevations", "Separate pieces that differ by less than {} are one level: visible.",
             board_->text_of(rules_->level_within));
  }
}

void GradedJudge::explain_awareness(const Stance& observer, const Stance& target,
                                    Explanation& told) const {
  const std::string apart = board_->text_of(told.distance);
  if (told.grade < Grade::concealed) {
    told.say("awareness", "The bases are {} apart, and that grade shows at any range.", apart);
    return;
  }
  const Length awareness = awareness_towards(observer, target);
  if (awareness != observer.awareness) {
    told.say("awareness", "The observer's awareness of {} is changed by {}.",
             board_->text_of(observer.awareness),
             observer.dimmed ? "the terrain that it stands in" : "its height");
  }
  told.say("awareness", "The bases are {} apart, {} the observer's awareness of {}.", apart,
           is_aware_of(observer, target) ? "within" : "beyond", board_->text_of(awareness));
}

}  // namespace vedette
