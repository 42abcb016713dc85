#include "rules/umpire/state/expectations.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"

namespace vedette {

std::vector<std::string> unmet_expectations(const Truth& truth) {
  const Scenario& scenario = truth.scenario();
  std::vector<std::string> unmet;
  for (const Expectation& expected : scenario.expectations) {
    const auto compare = [&](std::string_view key, const auto& wanted, const auto& actual) {
      if (!wanted || *wanted == actual) return;
      unmet.push_back(fmt::format(
          "{}: expected {} = {} for {} looking at {}, but it is {}", expected.where, key, *wanted,
          quote(truth.card(expected.observer).id), quote(truth.card(expected.target).id), actual));
    };
    compare("observed", expected.observed,
            truth.observations().look(expected.observer, expected.target).observed);
    compare("examined", expected.examined,
            truth.observations().shared_look(expected.observer, expected.target).examined);
    compare("located", expected.located,
            truth.observations().look(expected.observer, expected.target).is_disclosed());
    if (expected.needs) {
      compare("needs", expected.needs,
              truth.sight().first_roll_needed(expected.observer, expected.target));
    }
    if (!expected.grade) continue;
    compare(
        "grade", std::optional(quote(grade_names().name(*expected.grade))),
        quote(grade_names().name(truth.observations().grade(expected.observer, expected.target))));
  }
  return unmet;
}

}  // namespace vedette
