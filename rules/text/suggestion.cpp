#include "rules/text/suggestion.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t longest_list = 16;
constexpr std::size_t most_edits = 3;

std::size_t edits_between(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t replaced = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = row[index];
      row[index] = std::min({replaced, row[index] + 1, row[index - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string suggestion_for(std::string_view word, std::span<const std::string> choices) {
  const std::string* nearest = nullptr;
  std::size_t fewest = std::min(word.size() / 2, most_edits) + 1;
  for (const std::string& choice : choices) {
    if (word.size() > choice.size() + most_edits) continue;
    const std::size_t edits = edits_between(word, choice);
    if (edits >= fewest) continue;
    fewest = edits;
    nearest = &choice;
  }
  if (nearest != nullptr) return "did you mean " + quote(*nearest) + "?";
  if (choices.empty()) return "there are none to choose from";

  std::string list = choices.size() == 1 ? "use " : "use one of ";
  for (std::size_t index = 0; index < std::min(choices.size(), longest_list); ++index) {
    list += (index == 0 ? "" : ", ") + quote(choices[index]);
  }
  return choices.size() > longest_list ? list + ", ..." : list;
}

}  // namespace vedette
