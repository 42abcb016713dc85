#include "rules/formats/vassal/words.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rules/formats/vassal/ranking.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::vassal {
namespace {

enum class Letter : std::uint8_t { none, digit, capital, other };

Letter letter_kind(char letter) {
  if (letter >= '0' && letter <= '9') return Letter::digit;
  if (letter >= 'A' && letter <= 'Z') return Letter::capital;
  const bool is_beyond_ascii = static_cast<unsigned char>(letter) >= 0x80;
  return is_beyond_ascii || (letter >= 'a' && letter <= 'z') ? Letter::other : Letter::none;
}

/// Never within a character.
std::string cut_to(std::string text, std::size_t most_bytes) {
  while (most_bytes < text.size() && is_inside_a_character(text[most_bytes])) --most_bytes;
  text.resize(std::min(most_bytes, text.size()));
  return text;
}

}  // namespace

Words words_in(std::string_view text) {
  constexpr std::size_t most_bytes = 256;
  Words words;
  Letter last = Letter::none;
  for (const char letter : text.substr(0, most_bytes)) {
    const Letter kind = letter_kind(letter);
    const bool goes_on = kind == last || (last == Letter::capital && kind == Letter::other);
    if (kind != Letter::none && !goes_on) words.emplace_back();
    if (kind != Letter::none) words.back() += lower_case({&letter, 1});
    last = kind;
  }
  return words;
}

bool has_any(const Words& words, std::initializer_list<std::string_view> wanted) {
  return std::ranges::find_first_of(words, wanted) != words.end();
}

std::string tidy_name(std::string_view text, std::size_t most_bytes) {
  const std::string spaced =
      fmt::to_string(fmt::join(parts_of(text.substr(0, 4 * most_bytes), " \t\r\n"), " "));
  return std::string(trimmed(cut_to(printable(spaced), most_bytes)));
}

std::string slug_of(std::string_view text) {
  constexpr std::size_t most_bytes = 40;
  std::string spaced = lower_case(tidy_name(text, most_bytes));
  std::ranges::replace_if(
      spaced, [](char letter) { return letter_kind(letter) == Letter::none; }, ' ');
  return fmt::to_string(fmt::join(parts_of(spaced, " "), "-"));
}

std::string list_of(const Counts& counts) {
  constexpr std::size_t most_named = 30;
  std::vector<std::pair<std::string, std::size_t>> ranked(counts.begin(), counts.end());
  rank_by(ranked, [](const auto& each) { return each.second; });
  std::vector<std::string> items;
  for (const auto& [name, count] : ranked) {
    if (items.size() == most_named) {
      items.push_back(fmt::format("{} more", ranked.size() - most_named));
      break;
    }
    items.push_back('"' + tidy_name(name) + '"' + (count > 1 ? fmt::format(" ({})", count) : ""));
  }
  if (items.size() < 2) return fmt::to_string(fmt::join(items, ""));
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::size_t total_of(const Counts& counts) {
  std::size_t total = 0;
  for (const auto& [name, count] : counts) total += count;
  return total;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void Findings::omit(std::string_view what, const Counts& counts) {
  if (!counts.empty()) omissions.push_back(fmt::format("{}: {}.", what, list_of(counts)));
}

}  // namespace vedette::vassal
