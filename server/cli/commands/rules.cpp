#include <fmt/core.h>

#include "rules/formats/bundled.hpp"
#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/ruleset/rule_listing.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/output.hpp"

namespace vedette::cli {
namespace {

void list_all(bool as_json) {
  json::array items;
  std::vector<std::vector<std::string>> rows;
  for (const BundledFile& file : bundled_rules()) {
    const RuleSet rules = read_rule_file(file.source());
    items.push_back(json::object{{"name", rules.name}, {"title", rules.title}});
    rows.push_back({rules.name, rules.title});
  }
  as_json ? print_json(items) : print_table(rows);
}

void show(const RuleSet& rules, bool as_json) {
  json::array settings;
  std::vector<std::vector<std::string>> rows;
  for (const auto& [name, value, assumed] : rules.settings) {
    settings.push_back(json::object{{"name", name}, {"value", value}, {"assumed", assumed}});
    // A rule's text already marks which of its numbers are assumed.
    const bool is_marked = value.find(assumed_mark) != std::string::npos;
    rows.push_back(
        {name, assumed && !is_marked ? fmt::format("{}  {}", value, assumed_mark) : value});
  }
  json::array items;
  items.push_back(json::object{
      {"name", rules.name}, {"title", rules.title}, {"settings", std::move(settings)}});
  as_json ? print_json(items) : print_table(rows);
}

}  // namespace

int run(const ListRules& command) {
  if (command.name.empty()) {
    list_all(command.json);
  } else if (command.toml) {
    fmt::print("{}", open_rules(command.name).text);
  } else {
    show(read_rule_file(open_rules(command.name), rules_beside(command.name)), command.json);
  }
  return 0;
}

}  // namespace vedette::cli
