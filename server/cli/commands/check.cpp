#include <sstream>

#include <fmt/core.h>

#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/scenario/rule_tests.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/text/quoting.hpp"
#include "rules/umpire/state/expectations.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/output.hpp"

namespace vedette::cli {
namespace {

struct Report {
  int status = 0;
  /// For example, "3 units".
  std::string size;
  std::size_t expectations = 0;
  std::vector<std::string> problems;
  bool is_of_rules = false;
};

Report check_rules(const SourceFile& source, const FindRules& find_rules) {
  Report report{
      0, count_of(read_rule_file(source, find_rules).book.rules.size(), "row"), 0, {}, true};
  for (const auto& test : read_rule_tests(source, find_rules)) {
    ++report.expectations;
    const Truth truth(test);
    const std::vector<std::string> unmet = unmet_expectations(truth);
    report.problems.insert(report.problems.end(), unmet.begin(), unmet.end());
    // Print the explanation here, since `vedette explain` cannot be run on a rule test's units.
    for (const auto& step : unmet.empty() ? std::vector<Explanation::Step>()
                                          : truth.observations().explain(0, 1).steps) {
      report.problems.push_back(fmt::format("  {}: {}", step.rule, step.text));
    }
  }
  return report;
}

Report check_scenario(const SourceFile& source, const std::string& path) {
  const Truth truth(read_scenario(source, rules_beside(path), files_beside(path)));
  return {0, count_of(truth.unit_count(), "unit"), truth.scenario().expectations.size(),
          unmet_expectations(truth)};
}

Report check(const std::string& name) {
  Report report;
  try {
    const SourceFile source = find_bundled_rules(name) ? open_rules(name) : open_scenario(name);
    report = is_a_rule_file(source) ? check_rules(source, rules_beside(name))
                                    : check_scenario(source, name);
    if (!report.problems.empty()) report.status = exit_failed;
  } catch (const InputError& error) {
    report.status = exit_bad_input;
    std::istringstream lines(error.what());
    for (std::string line; std::getline(lines, line);) report.problems.push_back(line);
  }
  return report;
}

std::string summary_of(const Report& report) {
  if (report.status == exit_bad_input) return "invalid";
  if (report.status == exit_failed)
    return report.is_of_rules ? "failed" : "failed; `vedette explain` gives the reasons";
  return fmt::format("ok ({}, {})", report.size, count_of(report.expectations, "expectation"));
}

}  // namespace

int run(const Check& command) {
  int worst = 0;
  json::array reports;
  for (const std::string& scenario : command.scenarios) {
    const Report report = check(scenario);
    worst = std::max(worst, report.status);
    std::fflush(stdout);
    for (const std::string& problem : report.problems) fmt::print(stderr, "{}\n", problem);
    if (!command.json) fmt::print("{}: {}\n", printable(scenario), summary_of(report));
    reports.push_back(json::object{{"scenario", printable(scenario)},
                                   {"valid", report.status != exit_bad_input},
                                   {"passed", report.status == 0},
                                   {"expectations", report.expectations},
                                   {"problems", json::value_from(report.problems)}});
  }
  if (command.json) print_json(reports);
  return worst;
}

}  // namespace vedette::cli
