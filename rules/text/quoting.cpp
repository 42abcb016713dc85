#include "rules/text/quoting.hpp"

#include <fmt/core.h>

namespace vedette {
namespace {

/// The length of the UTF-8 character that `text` starts with, or 0 if it is broken or a control.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t index) -> unsigned {
    return index < text.size() ? static_cast<unsigned char>(text[index]) : 0;
  };
  const unsigned lead = byte(0);
  if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const std::size_t length = 2U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
  unsigned code = lead & (0x7fU >> length);
  for (std::size_t index = 1; index < length; ++index) {
    if ((byte(index) & 0xc0U) != 0x80U) return 0;
    code = code << 6U | (byte(index) & 0x3fU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  return code < 0xa0 || code > 0x10ffff || overlong || surrogate ? 0 : length;
}

std::string escaped(std::string_view text, std::size_t most_characters) {
  std::string line;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == most_characters) return line + "...";
    const std::size_t length = printable_length(text);
    if (length == 0) line += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    line += text.substr(0, length);
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return line;
}

}  // namespace

std::string printable(std::string_view text) {
  return escaped(text, text.size());
}

std::string quote(std::string_view text) {
  return '"' + escaped(text, 64) + '"';
}

}  // namespace vedette
