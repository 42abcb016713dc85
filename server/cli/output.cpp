#include "server/cli/output.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "rules/text/quoting.hpp"

namespace vedette::cli {

namespace {

/// Boost.JSON would write 23 as 2.3E1.
std::string with_plain_numbers(std::string_view text) {
  std::string plain;
  for (bool is_quoted = false; !text.empty();) {
    std::size_t length = is_quoted && text.front() == '\\' ? 2 : 1;
    if (text.front() == '"') is_quoted = !is_quoted;
    if (!is_quoted) length = std::max(text.find_first_not_of("0123456789.-E"), length);
    const std::string token(text.substr(0, length));
    const bool has_exponent = !is_quoted && token.find('E') != std::string::npos;
    plain += has_exponent ? fmt::format("{}", std::stod(token)) : token;
    text.remove_prefix(token.size());
  }
  return plain;
}

}  // namespace

void print_json(const json::value& value) {
  fmt::print("{}\n", with_plain_numbers(json::serialize(value)));
}

void print_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], printable(row[column]).size());
    }
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += fmt::format("{:{}}  ", printable(row[column]), widths[column]);
    }
    fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace vedette::cli
