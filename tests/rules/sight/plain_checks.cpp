#include "tests/rules/sight/plain_checks.hpp"

#include <doctest/doctest.h>

#include "tests/reference/plain_rules.hpp"
#include "tests/support/worlds/rebuilt.hpp"

namespace vedette::test {
namespace {

std::vector<UnitIndex> on_the_board(const Truth& truth) {
  std::vector<UnitIndex> units;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    if (truth.counter(unit).on_board) units.push_back(unit);
  }
  return units;
}

Group plain_group_of(const Truth& truth, UnitIndex unit) {
  const UnitCard& card = truth.card(unit);
  return {truth.counter(unit).side,
          truth.scenario().book().shares_by_formation ? card.formation : "",
          card.patrol.empty() ? "" : card.id};
}

Viewer plain_viewer_of(const Truth& truth, UnitIndex unit) {
  return truth.is_patrol(unit)
             ? no_viewer
             : truth.scenario().viewer_of(truth.counter(unit).side, truth.card(unit).formation,
                                          truth.retired());
}

Memory memory_of(const Truth& truth, const Group& group, UnitIndex target) {
  for (const Memories::Entry& entry : truth.sight().memories().all()) {
    if (entry.unit == target && truth.sight().groups()[entry.group] == group) return entry.memory;
  }
  return {};
}

PlainRules plain_rules_for(const Truth& truth) {
  std::set<Cloud> clouds;
  for (const Plume& plume : truth.plumes()) {
    if (plume.first_turn <= truth.moment().turn) clouds.insert(plume.cloud);
  }
  return {truth.scenario(),
          truth.sight().counters(),
          truth.conditions(),
          {clouds.begin(), clouds.end()}};
}

Relations relations_to(const Truth& truth, const PlainRules& plain, UnitIndex observer,
                       UnitIndex target) {
  const Memory memory = memory_of(truth, plain_group_of(truth, observer), target);
  const Length company = truth.scenario().book().company_within;
  const bool has_company = std::ranges::any_of(on_the_board(truth), [&](UnitIndex other) {
    return company > 0 && other != target &&
           truth.counter(other).side == truth.counter(target).side &&
           plain.gap(truth.counter(other), truth.counter(target)) <= company;
  });
  Relations relations;
  for (const auto& [relation, holds] :
       {std::pair(Relation::spotted, memory.spotted),
        {Relation::known, memory.known},
        {Relation::examined, memory.examined},
        {Relation::tracked, memory.tracked},
        {Relation::misjudged, memory.displacement.value_or(Point()) != Point()},
        {Relation::in_company, has_company}}) {
    if (holds) relations.add(relation);
  }
  return relations;
}

bool has_scouts(const Truth& truth, const PlainRules& plain, UnitIndex observer) {
  return std::ranges::any_of(on_the_board(truth), [&](UnitIndex unit) {
    return plain.operational() && truth.counter(unit).at == truth.counter(observer).at &&
           plain_group_of(truth, unit) == plain_group_of(truth, observer) &&
           plain.operational()->scouts(truth.counter(unit));
  });
}

MarkerSet unheeded_by(const Truth& truth, const PlainRules& plain, UnitIndex observer, Spot stack) {
  MarkerSet unheeded{Marker::attack, Marker::prepared_assault, Marker::fieldwork};
  PlainPair pair;
  pair.observer = truth.counter(observer);
  for (const UnitIndex unit : on_the_board(truth)) {
    pair.target = truth.counter(unit);
    if (pair.target.at != stack) continue;
    pair.given = relations_to(truth, plain, observer, unit);
    if (plain.would_show(pair)) unheeded = unheeded - pair.target.markers;
  }
  return unheeded;
}

Answer is_observed_in(const std::vector<Verdict>& verdicts) {
  const auto count =
      std::ranges::count_if(verdicts, [](const Verdict& each) { return each.perception.observed; });
  return count > 0 && count < std::ssize(verdicts) ? Answer::perhaps : surely(count > 0);
}

std::string reasons_for(const Truth& truth, UnitIndex observer, UnitIndex target) {
  std::string text;
  for (const Explanation::Step& step : truth.observations().explain(observer, target).steps)
    text += "\n" + step.rule + ": " + step.text;
  return text;
}

/// The nearest come first, since troops screen what is behind them only if they are heeded.
void check_pairs_of(const Truth& truth, const PlainRules& plain, UnitIndex observer,
                    PairsCompared& compared) {
  PlainPair pair;
  pair.observer = truth.counter(observer);
  pair.has_scouts = has_scouts(truth, plain, observer);
  std::vector<UnitIndex> others = on_the_board(truth);
  std::ranges::sort(others, {}, [&](UnitIndex unit) {
    return std::norm(as_place(truth.counter(unit).at.point() - pair.observer.at.point()));
  });
  const auto* lines = std::get_if<LineRules>(&truth.scenario().sight);
  for (const UnitIndex target : others) {
    pair.target = truth.counter(target);
    Answer is_heeded = surely(!truth.is_patrol(target));
    if (pair.target.side != pair.observer.side) {
      pair.given = relations_to(truth, plain, observer, target);
      if (plain.operational()) pair.unheeded = unheeded_by(truth, plain, observer, pair.target.at);
      const std::vector<Verdict> allowed = plain.verdicts(pair);
      const Verdict verdict = truth.sight().verdict(observer, target);
      INFO("from ", truth.card(observer).id, " to ", truth.card(target).id, ":",
           reasons_for(truth, observer, target));
      REQUIRE(std::ranges::count(allowed, verdict) == 1);
      is_heeded = is_observed_in(allowed);
      ++compared.all;
      compared.in_doubt += allowed.size() > 1 ? 1 : 0;
      compared.in_sight += verdict != Verdict() ? 1 : 0;
    }
    if (lines != nullptr && pair.target.traits.any_of(lines->screening_troops))
      pair.troops.emplace_back(pair.target.stand(), is_heeded);
  }
}

void check_clouds(const Truth& truth, const PlainRules& plain, Viewer viewer) {
  const std::vector<Cloud> seen = truth.sight().clouds_seen_by(viewer);
  for (const Cloud& cloud : truth.sight().clouds().all()) {
    Answer answer = Answer::no;
    for (const UnitIndex unit : on_the_board(truth)) {
      if (answer != Answer::yes && plain_viewer_of(truth, unit) == viewer)
        answer = std::max(answer, plain.sees(truth.counter(unit), cloud));
    }
    REQUIRE(answer != surely(std::ranges::count(seen, cloud) == 0));
  }
}

/// The verdicts of several observers on one target.
struct Verdicts {
  std::vector<Verdict> all;

  template <class Test>
  bool any(Test test) const {
    return std::ranges::any_of(all, test);
  }
  bool observe() const {
    return any([](const Verdict& each) { return each.perception.observed; });
  }

  Perception perception(bool from_the_air) const {
    Perception best{observe(), from_the_air || any([](const Verdict& each) {
                                 return each.perception.examined;
                               })};
    for (const Verdict& each : all) {
      const Grade grade = each.perception.grade;
      if (grade != Grade::none && (best.grade == Grade::none || grade < best.grade))
        best.grade = grade;
      best.located = best.located || (each.perception.located && !best.observed && !best.examined);
    }
    return best;
  }

  /// From the earliest rule, among those who perceive the most.
  const std::string* guise(Perception best) const {
    std::set<const std::string*> guises;
    for (const Verdict& each : all) {
      if (best.observed ? each.perception.observed : each.perception.located)
        guises.insert(each.guise);
    }
    return best.examined || guises.empty() ? nullptr : *guises.begin();
  }
};

/// A random rule may contradict itself, as by tracking only what is not tracked.
bool may_undo_a_memory(const Scenario& scenario) {
  return scenario.rules.name == "house" &&
         std::ranges::any_of(scenario.book().rules, [](const Rule& rule) {
           return (rule.when.relations | rule.unless.relations)
               .any_of({Relation::spotted, Relation::tracked, Relation::examined});
         });
}

void check_memory(const Truth& truth, const Group& group, UnitIndex target, const Verdicts& seen) {
  const Memory memory = memory_of(truth, group, target);
  if (!seen.any(&Verdict::in_view)) REQUIRE(!(memory.spotted || memory.examined));
  if (seen.any(&Verdict::is_auto_spotted)) REQUIRE(memory.spotted);
  REQUIRE(memory.tracked == seen.any(&Verdict::is_tracked));
}

}  // namespace

void check_each_pair(const Truth& truth, PairsCompared& compared) {
  const PlainRules plain = plain_rules_for(truth);
  for (const UnitIndex observer : on_the_board(truth))
    check_pairs_of(truth, plain, observer, compared);
  for (const Viewer viewer : truth.viewers()) check_clouds(truth, plain, viewer);
}

void check_what_is_shared(const Truth& truth) {
  const PlainRules plain = plain_rules_for(truth);
  const std::vector<UnitIndex> units = on_the_board(truth);
  for (UnitIndex target = 0; target < truth.unit_count(); ++target) {
    INFO("of ", truth.card(target).id);
    std::map<Viewer, Verdicts> by_viewer;
    std::map<Group, Verdicts> by_group;
    for (const UnitIndex observer : units) {
      const Verdict verdict = truth.sight().verdict(observer, target);
      if (verdict == Verdict()) continue;
      by_viewer[plain_viewer_of(truth, observer)].all.push_back(verdict);
      by_group[plain_group_of(truth, observer)].all.push_back(verdict);
    }
    for (const Viewer viewer : truth.viewers()) {
      const Verdicts& seen = by_viewer[viewer];
      const Appearance& appearance = truth.sight().appearance(viewer, target);
      const Perception best = seen.perception(
          truth.counter(target).on_board &&
          plain.aircraft_examine(truth.scenario().side_of(viewer), truth.counter(target)));
      REQUIRE(appearance.perception == best);
      REQUIRE(appearance.guise == seen.guise(best));
      REQUIRE(appearance.shows_side == seen.any([](const Verdict& each) {
        return each.perception.observed && !each.hides_side;
      }));
    }
    for (const Memories::Entry& entry : truth.sight().memories().of(target))
      by_group.try_emplace(truth.sight().groups()[entry.group]);
    for (const auto& [group, seen] : by_group) {
      if (truth.moment().turn > 0 && !may_undo_a_memory(truth.scenario()))
        check_memory(truth, group, target, seen);
    }
  }
}

void check_against_a_rebuild(const Truth& truth) {
  const Truth rebuilt = rebuilt_from_nothing(truth);
  for (const Viewer viewer : truth.viewers()) {
    REQUIRE(truth.sight().clouds_seen_by(viewer) == rebuilt.sight().clouds_seen_by(viewer));
    for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
      INFO("of ", truth.card(unit).id);
      REQUIRE(truth.sight().appearance(viewer, unit) == rebuilt.sight().appearance(viewer, unit));
    }
  }
}

}  // namespace vedette::test
