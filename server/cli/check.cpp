#include <sstream>

#include <fmt/core.h>

#include "rules/board/quoting.hpp"
#include "rules/umpire/expectations.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/output.hpp"

namespace vedette::cli {
namespace {

struct Report {
  int status = 0;
  std::size_t units = 0;
  std::size_t expectations = 0;
  std::vector<std::string> problems;
};

Report check(const std::string& scenario) {
  Report report;
  try {
    const Truth truth(load_scenario(scenario));
    report = {0, truth.unit_count(), truth.scenario().expectations.size(),
              unmet_expectations(truth)};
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
  if (report.status == exit_failed) return "failed; `vedette explain` gives the reasons";
  return fmt::format("ok ({}, {})", count_of(report.units, "unit"),
                     count_of(report.expectations, "expectation"));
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
