#include "rules/formats/vassal/sequence.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "rules/formats/vassal/limits.hpp"
#include "rules/text/plain_text.hpp"

namespace vedette::vassal {
namespace {

void check_length(std::size_t items) {
  if (items > most_pieces)
    throw Refusal(fmt::format("a list in it has over the limit of {} items", most_pieces));
}

/// Takes an item off the front of `rest`, and says whether another follows. Each list that this one
/// lies within has added a backslash to every delimiter, and `depth` counts those lists.
bool take_item(std::string_view& rest, char delimiter, std::size_t depth, std::string& item) {
  while (true) {
    const std::size_t end = rest.find(delimiter);
    if (end == std::string_view::npos) {
      item = std::string(unquoted(item += rest));
      return false;
    }
    const std::string_view part = rest.substr(0, end);
    const std::size_t backslashes = part.size() - (part.find_last_not_of('\\') + 1);
    item += part.substr(0, part.size() - std::min(backslashes, depth + 1));
    rest.remove_prefix(end + 1);
    if (backslashes <= depth) {
      item = std::string(unquoted(item));
      return true;
    }
    item += delimiter;
  }
}

}  // namespace

Fields::Fields(std::string_view text, char delimiter) {
  while (take_item(text, delimiter, 0, items_.emplace_back())) check_length(items_.size());
}

const std::string& Fields::operator[](std::size_t index) const {
  return index < items_.size() ? items_[index] : nothing_;
}

std::vector<std::string> unnested(std::string_view text, char delimiter) {
  std::vector<std::string> items;
  for (std::size_t depth = 0; take_item(text, delimiter, depth, items.emplace_back()); ++depth) {
    check_length(depth);
    text = unquoted(text);
  }
  return items;
}

std::string_view unquoted(std::string_view item) {
  const bool is_quoted = item.size() > 1 && item.front() == '\'' && item.back() == '\'';
  return is_quoted ? item.substr(1, item.size() - 2) : item;
}

std::optional<double> number_in(std::string_view text) {
  const auto number = decimal_in(text);
  return number && std::abs(*number) <= 1e6 ? number : std::nullopt;
}

int whole_in(std::string_view text, int otherwise) {
  return static_cast<int>(number_in(text).value_or(otherwise));
}

std::string with_value(std::string text, std::string_view key, std::string_view value) {
  // Enough for any real text, and it keeps a value that names itself from growing without end.
  constexpr std::size_t longest = 4096;
  const std::string field = '$' + std::string(key) + '$';
  for (std::size_t at = text.find(field);
       at != std::string::npos && text.size() + value.size() <= longest;
       at = text.find(field, at + value.size()))
    text.replace(at, field.size(), value);
  return text;
}

}  // namespace vedette::vassal
