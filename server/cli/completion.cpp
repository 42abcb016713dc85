#include <algorithm>
#include <ranges>

#include "rules/formats/bundled.hpp"
#include "server/cli/usage.hpp"

namespace vedette::cli {
namespace {

using Candidates = std::vector<std::string>;

Candidates values_for(const Usage& usage, const Parameter& parameter) {
  const std::string& value = parameter.value;
  const bool is_listed = value == "NAME" && parameter.flags.empty();
  Candidates values;
  if (value.find('|') != std::string::npos) {
    for (const auto word : std::views::split(value, '|')) values.emplace_back(word.begin(), word.end());
  } else if (value == "SCENARIO" || (is_listed && usage.command == "scenarios")) {
    for (const BundledFile& file : bundled_scenarios()) values.emplace_back(file.name);
  } else if (value == "RULES" || is_listed) {
    for (const BundledFile& file : bundled_rules()) values.emplace_back(file.name);
  }
  for (const char* path : {"FILE", "FOLDER", "GAME", "MAP", "RULES", "SCENARIO"}) {
    if (value == path) values.emplace_back();
  }
  return values;
}

Candidates candidates_for(const Usage& usage, const std::string& previous, const std::string& word) {
  Candidates flags{"--help"};
  const Parameter* positional = nullptr;
  for (const Parameter& parameter : usage.parameters) {
    const bool awaits_a_value =
        !parameter.value.empty() && std::ranges::count(parameter.flags, previous) > 0;
    if (awaits_a_value) return values_for(usage, parameter);
    if (!parameter.flags.empty()) flags.push_back(parameter.flags.back());
    if (parameter.flags.empty() && positional == nullptr) positional = &parameter;
  }
  return word.starts_with('-') || positional == nullptr ? flags : values_for(usage, *positional);
}

}  // namespace

Candidates completions(std::span<const Usage> commands, std::span<const std::string> words) {
  if (words.empty()) return {};
  Candidates candidates;
  if (words.size() == 1 && words[0].starts_with('-')) candidates = {"--help", "--version"};
  for (const Usage& usage : commands) {
    if (words.size() == 1) {
      candidates.push_back(usage.command);
    } else if (usage.command == words.front()) {
      candidates = candidates_for(usage, words[words.size() - 2], words.back());
    }
  }
  std::erase_if(candidates, [&](const std::string& candidate) {
    return !candidate.empty() && !candidate.starts_with(words.back());
  });
  return candidates;
}

}  // namespace vedette::cli
