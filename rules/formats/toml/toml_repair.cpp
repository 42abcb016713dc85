#include "rules/formats/toml/toml_repair.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/formats/toml/toml_writing.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::string_view word_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

std::string_view value_on(std::string_view line) {
  const std::string_view value = line.substr(line.find('=') + 1);
  return trimmed(value.substr(0, value.find('#')));
}

std::string without_quotation_marks(std::string_view value) {
  std::string bare(value);
  for (const std::string_view mark : {"\"", "'", "\u201c", "\u201d", "\u2018", "\u2019"}) {
    if (bare.starts_with(mark)) bare.erase(0, mark.size());
    if (bare.ends_with(mark)) bare.erase(bare.size() - mark.size());
  }
  return bare;
}

}  // namespace

std::optional<std::string> stand_in_for(std::string_view line) {
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos) return std::nullopt;
  const std::string_view key = trimmed(line.substr(0, equals));
  const std::string_view value = value_on(line);
  const auto count = [&](char letter) { return std::ranges::count(value, letter); };
  if (key.empty() || key.find_first_not_of(word_letters) != std::string_view::npos ||
      count('[') != count(']') || count('{') != count('}') || value.starts_with(R"(""")") ||
      value.starts_with("'''")) {
    return std::nullopt;
  }
  const std::string stand_in =
      fmt::format("{} = {}", key, toml_text(without_quotation_marks(value)));
  return stand_in == line ? "" : stand_in;
}

std::optional<std::string> usual_slip_in(std::string_view line) {
  const std::string_view value = value_on(line);
  if (value.starts_with("\u201c") || value.starts_with("\u2018")) {
    return R"(these quotation marks are curly; type straight ones, as in "a1")";
  }
  for (const std::string& item : parts_of(value, "[], ")) {
    if (item.find_first_of("\"'") != std::string::npos) break;
    if (item.size() < 4 || !item.starts_with('0') || !is_digits(item.substr(0, 2))) continue;
    return fmt::format("a number cannot start with 0; put the hex in quotation marks, as in {}",
                       quote(item));
  }
  const std::string word = lower_case(value);
  if ((word == "true" || word == "false") && word != value) {
    return fmt::format("write {} in lower case", word);
  }
  const bool is_a_word = !word.empty() && word[0] >= 'a' && word[0] <= 'z' && word != "true" &&
                         word != "false" && word.find_first_of("\"'") == std::string::npos;
  if (!is_a_word || line.find('=') == std::string_view::npos) return std::nullopt;
  // Do not echo the value, since a database URL may hold a password.
  if (value.find('@') != std::string::npos || word.find("password") != std::string::npos) {
    return "text goes in quotation marks";
  }
  return fmt::format("text goes in quotation marks, as in {}", quote(value));
}

}  // namespace vedette
