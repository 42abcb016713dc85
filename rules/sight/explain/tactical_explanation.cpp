#include "rules/sight/policies/tactical.hpp"

namespace vedette {
namespace {

void explain_course(const TraceResult& course, const std::string& last, const HexGrid& grid,
                    Explanation& told) {
  if (course.ignored_own_hedge) {
    told.say("hedges", "The hedge on the observer's own hexside is ignored.");
  }
  if (course.first_light_woods) {
    told.say("light-woods", "It passes {}, the first light woods that it enters.",
             grid.label(*course.first_light_woods));
  }
  switch (course.end) {
    case TraceResult::End::target: told.say("8.31", "Nothing blocks it."); break;
    case TraceResult::End::hedge:
      told.say("hedges", "It ends in {}, just behind a hedge.", last);
      break;
    case TraceResult::End::limiting_terrain:
      told.say("8.31", "It is blocked by the limiting terrain in {}.", last);
      break;
    case TraceResult::End::high_ground:
      told.say("elevation", "It is blocked by the high ground in {}.", last);
      break;
    case TraceResult::End::light_woods:
      told.say("light-woods", "It ends in {}, the second light woods that it enters.", last);
      break;
  }
}

}  // namespace

Explanation TacticalJudge::explain(const Counter& observer, const Counter& target,
                                   const Vocabulary<Terrain>& terrain) const {
  const Stance here = stance_of(observer);
  const Stance there = stance_of(target);
  Explanation told;
  told.observed = told.examined = perceive(here, there).observed;
  told.distance = distance(here.at, there.at) * whole_length;
  if (!here.has_eyes) told.say("8.21", "The observer is a dummy, and observes nothing.");
  explain_range(here, there, told);

  const std::vector<Trace> traces = line_to(there.at - here.at).traces;
  if (traces.size() > 1) told.say("8.31", "{}", why_two_traces);
  for (const Trace& trace : traces) {
    const Lean lean = &trace == &traces.front() ? Lean::left : Lean::right;
    const std::string_view which = lean == Lean::left ? "left trace" : "right trace";
    told.say("8.31", "The {} enters {}.", traces.size() > 1 ? which : "line",
             told.add_trace(*map_, terrain, here.at, trace));
    const TraceResult course = follow_trace(*map_, rules_->obstacles, here.at, there.at, lean);
    explain_course(course, describe_hex(*map_, terrain, course.last), map_->grid, told);
    if (course.end != TraceResult::End::target && map_->grid.contains(course.last)) {
      told.steps.back().blocked_at = map_->grid.code(course.last);
    }
  }
  const TraceResult course = better_course(*map_, rules_->obstacles, here.at, there.at);
  if (course.end == TraceResult::End::target) {
    explain_cover(here, there, course.behind_hedge, terrain, told);
  }
  told.say("8.21", "The target is {}.",
           told.observed ? "observed, and may be examined" : "not observed by this unit");
  return told;
}

void TacticalJudge::explain_range(const Stance& observer, const Stance& target,
                                  Explanation& told) const {
  const int usual = full_range({}, {});
  told.say("8.21", "By {}, the range is {}.", is_night_ ? "night" : "day", count_of_hexes(usual));
  if (full_range(observer, target) == usual) return;
  told.say("elevation", "The observer is {} metres above the target, which makes it {}.",
           observer.elevation - target.elevation, count_of_hexes(full_range(observer, target)));
}

void TacticalJudge::explain_cover(const Stance& observer, const Stance& target, bool behind_hedge,
                                  const Vocabulary<Terrain>& terrain, Explanation& told) const {
  const std::string ground = describe_hex(*map_, terrain, target.at);
  if (is_in_limiting_terrain(target)) {
    told.say("8.31", "The target is in {}, which is limiting terrain.", ground);
  }
  if (behind_hedge) {
    told.say("hedges", "The target is just behind a hedge, and counts as in limiting terrain.");
  }
  if (target.elevation > observer.elevation) {
    told.say("elevation",
             "The target is at {} metres and the observer at {}, so it counts as in limiting "
             "terrain.",
             target.elevation, observer.elevation);
  }
  if (target.terrain.any_of(rules_->engulfing)) {
    told.say("swamp", "The target is in {}, where a unit shows within {}.", ground,
             count_of_hexes(rules_->engulfed_range));
  }
  if (target.spotted) {
    told.say("spotted", "The target is marked spotted, so it shows at full range along any line.");
  }
  const int apart = distance(observer.at, target.at);
  const int range = spotting_range(observer, target, behind_hedge);
  told.say("8.21", "The target is {} away, {} the range of {}.", count_of_hexes(apart),
           apart <= range ? "within" : "beyond", range);
}

}  // namespace vedette
