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
    for (const auto word : std::views::split(value, '|'))
      values.emplace_back(word.begin(), word.end());
  } else if (value == "[SIDE=]KIND") {
    values = {"built-in", "random", "rush"};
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

const Parameter* awaiting_a_value(const Usage& usage, const std::string& word) {
  const auto found = std::ranges::find_if(usage.parameters, [&](const Parameter& parameter) {
    return !parameter.value.empty() && std::ranges::count(parameter.flags, word) > 0;
  });
  return found == usage.parameters.end() ? nullptr : &*found;
}

/// `words` start with the command.
Candidates candidates_for(const Usage& usage, std::span<const std::string> words) {
  if (const Parameter* flag = awaiting_a_value(usage, words[words.size() - 2])) {
    return values_for(usage, *flag);
  }
  std::size_t given = 0;
  for (std::size_t index = 1; index + 1 < words.size(); ++index) {
    if (!words[index].starts_with('-') && awaiting_a_value(usage, words[index - 1]) == nullptr)
      ++given;
  }
  Candidates flags{"--help"};
  for (const Parameter& parameter : usage.parameters) {
    if (!parameter.flags.empty()) {
      flags.push_back(parameter.flags.back());
    } else if (given > 0 && !parameter.repeats) {
      --given;
    } else if (!words.back().starts_with('-')) {
      return values_for(usage, parameter);
    }
  }
  return flags;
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
      candidates = candidates_for(usage, words);
    }
  }
  std::erase_if(candidates, [&](const std::string& candidate) {
    return !candidate.empty() && !candidate.starts_with(words.back());
  });
  return candidates;
}

}  // namespace vedette::cli
