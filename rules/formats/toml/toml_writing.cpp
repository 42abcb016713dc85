#include "rules/formats/toml/toml_writing.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace vedette {

std::string toml_text(std::string_view text) {
  std::string escaped = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || byte == 0x7f) {
      escaped += fmt::format("\\u{:04x}", byte);
      continue;
    }
    if (letter == '"' || letter == '\\') escaped += '\\';
    escaped += letter;
  }
  return escaped + '"';
}

std::string toml_key(std::string_view key) {
  const auto is_bare = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' ||
           letter == '_';
  };
  return !key.empty() && std::ranges::all_of(key, is_bare) ? std::string(key) : toml_text(key);
}

std::string toml_list(std::string_view key, std::span<const std::string> items) {
  constexpr std::size_t widest_line = 100;
  std::string text = fmt::format("{} = [{}]\n", toml_key(key), fmt::join(items, ", "));
  if (text.size() <= widest_line + 1) return text;
  text = toml_key(key) + " = [";
  std::size_t width = widest_line;
  for (const std::string& item : items) {
    if (width + item.size() + 2 > widest_line) {
      text += "\n ";
      width = 1;
    }
    text += " " + item + ",";
    width += item.size() + 2;
  }
  return text + "\n]\n";
}

}  // namespace vedette
