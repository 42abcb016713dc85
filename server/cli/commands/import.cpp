#include <fmt/core.h>

#include "rules/formats/scenario/starter.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/map_files.hpp"
#include "server/cli/module_files.hpp"
#include "server/files/saving.hpp"

namespace vedette::cli {

int run(const Import& command) {
  const SourceFile file = open_map(command.map.path);
  if (is_a_module(file)) {
    ModuleSettings settings;
    settings.rules = command.rules;
    settings.find_rules = rules_beside("");
    save(command.output, import_module_file(file, command.map, settings).map);
    return 0;
  }
  std::optional<RuleSet> rules;
  if (!command.rules.empty()) rules = choose_rules(command.rules, rules_beside("")).rules;
  const ImportedMap map = import_file(file, command.map, std::move(rules));
  save(command.output, map.toml);
  std::fflush(stdout);
  fmt::print(stderr, "{}", map.report);
  return 0;
}

}  // namespace vedette::cli
