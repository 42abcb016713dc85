#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "rules/umpire/state/truth.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/output.hpp"

namespace vedette::cli {
namespace {

void print_as_json(const Board& board, Explanation explanation) {
  const auto label = [&](const std::string& code) {
    return board.label(board.grid().parse(code).value());
  };
  for (std::vector<std::string>& trace : explanation.traces)
    std::ranges::transform(trace, trace.begin(), label);
  json::array steps;
  for (const auto& [rule, text, areas, blocked_at] : explanation.steps) {
    json::object step{{"rule", rule}, {"text", text}};
    if (!areas.empty()) step["areas"] = json::value_from(areas);
    if (!blocked_at.empty()) step["blocked_at"] = label(blocked_at);
    steps.push_back(std::move(step));
  }
  json::object told{{"observed", explanation.observed},
                    {"examined", explanation.examined},
                    {"distance", units_in(explanation.distance)},
                    {"traces", json::value_from(explanation.traces)},
                    {"steps", std::move(steps)}};
  if (explanation.needs > 0) told["needs"] = explanation.needs;
  if (explanation.grade != Grade::none) told["grade"] = grade_names().name(explanation.grade);
  print_json(told);
}

void print_as_text(const Explain& command, const Explanation& explanation) {
  fmt::print("{} {} {}.\n\n", printable(command.observer),
             explanation.observed ? "observes" : "does not observe", printable(command.target));
  std::vector<std::vector<std::string>> rows;
  rows.reserve(explanation.steps.size());
  for (const auto& step : explanation.steps) rows.push_back({step.rule, step.text});
  print_table(rows);
}

}  // namespace

int run(const Explain& command) {
  const Truth truth(load_scenario(command.scenario));
  const UnitIndex observer = unit_named(truth.scenario(), command.observer);
  const UnitIndex target = unit_named(truth.scenario(), command.target);
  if (truth.counter(observer).side == truth.counter(target).side &&
      (!truth.scenario().has_couriers() ||
       truth.commander_of(observer) == truth.commander_of(target))) {
    throw InputError(
        fmt::format("vedette: {} and {} are on the same side; the target must be an enemy",
                    quote(command.observer), quote(command.target)));
  }
  const Explanation explanation = truth.observations().explain(observer, target);
  if (command.json) {
    print_as_json(truth.board(), explanation);
  } else {
    print_as_text(command, explanation);
  }
  return 0;
}

}  // namespace vedette::cli
