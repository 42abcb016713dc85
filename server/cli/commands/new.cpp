#include <filesystem>

#include <fmt/core.h>

#include "rules/formats/scenario/starter.hpp"
#include "rules/text/quoting.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/map_files.hpp"
#include "server/cli/module_files.hpp"
#include "server/files/saving.hpp"

namespace vedette::cli {
namespace {

namespace fs = std::filesystem;

/// A scenario names a rule file by its path from the scenario's own folder.
std::vector<std::string> as_named_from(const std::string& output, std::vector<std::string> rules) {
  const fs::path folder = fs::path(output).parent_path();
  for (std::string& name : rules) {
    const bool is_a_path = name.find_first_of("./") != std::string::npos;
    if (is_a_path && !folder.empty()) name = fs::proximate(name, folder).string();
  }
  return rules;
}

}  // namespace

int run(const New& command) {
  std::error_code ignored;
  if (fs::is_regular_file(command.output, ignored)) {
    throw InputError(printable(command.output) + ": this file exists already; name another");
  }
  const FindRules find_rules = rules_beside(command.output);
  std::optional<ChosenRules> chosen;
  if (!command.rules.empty()) {
    chosen = choose_rules(as_named_from(command.output, command.rules), find_rules);
  }
  ImportedMap map;
  map.rules = "operational-hex";
  if (!command.map.path.empty()) {
    const SourceFile file = open_map(command.map.path);
    if (is_a_module(file)) {
      ModuleSettings settings;
      if (chosen) settings.rules = chosen->names;
      settings.find_rules = find_rules;
      write_module_scenario(file, command.map, settings, command.output);
      return 0;
    }
    map = import_file(file, command.map, chosen ? std::optional(chosen->rules) : std::nullopt);
  }
  if (!chosen) chosen = choose_rules({map.rules}, find_rules);
  save(command.output, write_starter(*chosen, find_rules, map.toml));
  std::fflush(stdout);
  fmt::print(stderr, "{}", map.report);
  return 0;
}

}  // namespace vedette::cli
