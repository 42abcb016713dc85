// ./dev twins COUNT [SCENARIO]

#include <fstream>
#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "rules/formats/scenario/scenario_file.hpp"
#include "tests/secrecy/twins/harness.hpp"
#include "tests/support/worlds/random_couriers.hpp"
#include "tests/support/worlds/random_free_play.hpp"
#include "tests/support/worlds/random_rules.hpp"

namespace vedette::test {
namespace {

SourceFile scenario_named(const std::string& name) {
  if (auto bundled = find_bundled(bundled_scenarios(), name)) return *bundled;
  const std::ifstream file(name, std::ios::binary);
  if (!file) throw InputError(name + ": there is no such file or bundled scenario");
  std::ostringstream text;
  text << file.rdbuf();
  return {name, text.str()};
}

int run_trial(const Trial& trial, bool verbose) {
  const Findings findings = look_for_leaks(trial);
  fmt::print("{} usable twins of {} tried, from {} games.\n", findings.usable, findings.tried,
             findings.games);
  fmt::print("{} steps compared, {} of them after first contact.\n", findings.steps,
             findings.steps_in_contact);
  for (const auto& [kind, count] : findings.seen) {
    if (verbose) fmt::print("{:>10}  {}\n", count, kind);
  }
  const std::vector<std::string> faults = faults_in(trial, findings);
  for (const std::string& fault : faults) fmt::print("FAILED: {}\n", fault);
  if (faults.empty()) fmt::print("No leak was found.\n");
  return faults.empty() ? 0 : 1;
}

}  // namespace
}  // namespace vedette::test

int main(int argc, char** argv) try {
  vedette::test::Trial trial;
  trial.patience = 1000;
  std::string scenario;
  bool verbose = false;
  CLI::App app("Looks for leaks in twin worlds.");
  app.add_option("count", trial.twins, "How many usable twins to compare")->required();
  app.add_option("scenario", scenario, "A file or a bundled name; by default, random campaigns");
  app.add_option("--first-game", trial.first_game, "Each game follows from its number alone");
  app.add_flag_callback(
      "--house-rules", [&] { trial.campaign = vedette::test::random_house_campaign; },
      "Play only campaigns under random house rules");
  app.add_flag_callback(
      "--free-play", [&] { trial.campaign = vedette::test::random_free_campaign; },
      "Play only campaigns of free play, hazards and zones of control");
  app.add_flag_callback(
      "--couriers", [&] { trial.campaign = vedette::test::random_long_campaign; },
      "Play only campaigns of couriers, marches and waiting");
  app.add_flag("--verbose", verbose, "Count each kind of message, order and change");
  CLI11_PARSE(app, argc, argv);
  if (!scenario.empty())
    trial.scenario = vedette::read_scenario(vedette::test::scenario_named(scenario));
  return vedette::test::run_trial(trial, verbose);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
