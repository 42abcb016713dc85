#include "server/notices/labels.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::host {

std::string one_line(std::string_view text, std::size_t most_characters) {
  std::string line(text);
  // U+2028 to U+202E, and U+2066 to U+2069.
  for (char last = '\xa8'; last <= '\xae'; ++last)
    line = replace_all(std::move(line), std::string("\xe2\x80") + last, " ");
  for (char last = '\xa6'; last <= '\xa9'; ++last)
    line = replace_all(std::move(line), std::string("\xe2\x81") + last, " ");
  line = printable(fmt::to_string(fmt::join(parts_of(line, " \t\r\n"), " ")));
  if (characters_in(line) <= most_characters) return line;
  std::size_t end = 0;
  for (std::size_t kept = 1; kept < most_characters; ++kept) {
    for (++end; is_inside_a_character(line[end]);) ++end;
  }
  return line.substr(0, end) + "…";
}

std::string replace_all(std::string text, std::string_view old, std::string_view substitute) {
  boost::replace_all(text, old, substitute);
  return text;
}

}  // namespace vedette::host
