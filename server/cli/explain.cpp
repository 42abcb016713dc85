#include <fmt/core.h>

#include "rules/board/quoting.hpp"
#include "rules/umpire/truth.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/output.hpp"

namespace vedette::cli {
namespace {

void print_as_json(const Explanation& explanation) {
  json::array steps;
  for (const auto& [rule, text] : explanation.steps) {
    steps.push_back(json::object{{"rule", rule}, {"text", text}});
  }
  print_json(json::object{{"observed", explanation.observed},
                          {"examined", explanation.examined},
                          {"distance", explanation.distance},
                          {"traces", json::value_from(explanation.traces)},
                          {"steps", std::move(steps)}});
}

void print_as_text(const Explain& command, const Explanation& explanation) {
  fmt::print("{} {} {}.\n\n", printable(command.observer),
             explanation.observed ? "observes" : "does not observe", printable(command.target));
  std::vector<std::vector<std::string>> rows;
  rows.reserve(explanation.steps.size());
  for (const auto& [rule, text] : explanation.steps) rows.push_back({rule, text});
  print_table(rows);
}

}  // namespace

int run(const Explain& command) {
  const Truth truth(load_scenario(command.scenario));
  const UnitIndex observer = unit_named(truth.scenario(), command.observer);
  const UnitIndex target = unit_named(truth.scenario(), command.target);
  if (truth.counter(observer).side == truth.counter(target).side) {
    throw InputError(
        fmt::format("vedette: {} and {} are on the same side; the target must be an enemy",
                    quote(command.observer), quote(command.target)));
  }
  const Explanation explanation = explain(truth.sighting(observer, target));
  if (command.json) {
    print_as_json(explanation);
  } else {
    print_as_text(command, explanation);
  }
  return 0;
}

}  // namespace vedette::cli
