#include <fmt/format.h>

#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/output.hpp"

namespace vedette::cli {

int run(const ListScenarios& command) {
  json::array items;
  std::vector<std::vector<std::string>> rows;
  for (const BundledFile& file : bundled_scenarios()) {
    if (!command.name.empty() && command.name != file.name) continue;
    if (!command.name.empty() && !command.json) {
      fmt::print("{}", file.text);
      return 0;
    }
    const auto scenario = read_scenario(file.source());
    const std::string name(file.name);
    items.push_back(json::object{{"name", name},
                                 {"title", scenario->title},
                                 {"rules", json::value_from(scenario->rules.names())},
                                 {"turns", scenario->public_rules.turns},
                                 {"units", scenario->opening.size()}});
    rows.push_back({name, fmt::to_string(fmt::join(scenario->rules.names(), " + ")),
                    count_of(scenario->opening.size(), "unit"),
                    count_of(scenario->public_rules.turns, "turn"), scenario->title});
  }
  if (rows.empty()) {
    throw InputError(fmt::format("vedette: there is no bundled scenario {}; {}",
                                 quote(command.name),
                                 suggestion_for(command.name, names_of(bundled_scenarios()))));
  }
  command.json ? print_json(items) : print_table(rows);
  return 0;
}

}  // namespace vedette::cli
