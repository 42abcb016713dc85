#include "server/notices/mail.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

#include "rules/text/base64.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

/// Words of letters, digits and those marks, with one dot between each.
bool is_dotted(std::string_view text, std::string_view marks) {
  return !text.empty() && !text.starts_with('.') && !text.ends_with('.') &&
         text.find("..") == std::string_view::npos && std::ranges::all_of(text, [&](char letter) {
           return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '.' ||
                  marks.find(letter) != std::string_view::npos;
         });
}

/// As RFC 2047 has it, so that nothing in the text can end the header or be decoded.
std::string header_text(std::string_view text) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '='; };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  // With the header's name, that keeps a line to 76 columns.
  constexpr std::size_t characters_bytes = 36;
  std::string words;
  while (!text.empty()) {
    std::size_t length = std::min(characters_bytes, text.size());
    while (length < text.size() && is_inside_a_character(text[length])) ++length;
    words += fmt::format("{}=?UTF-8?B?{}?=", words.empty() ? "" : "\r\n ",
                         to_base64(text.substr(0, length)));
    text.remove_prefix(length);
  }
  return words;
}

}  // namespace

std::optional<std::string> email_address_in(std::string_view text) {
  constexpr std::size_t longest_address = 254;
  constexpr std::string_view scheme = "mailto:";
  text = trimmed(text);
  if (text.ends_with('>') && std::ranges::count(text, '<') == 1) {
    text.remove_prefix(text.find('<') + 1);
    text.remove_suffix(1);
  }
  if (text.starts_with(scheme)) text.remove_prefix(scheme.size());
  const std::size_t at = text.find('@');
  if (at == std::string_view::npos || text.size() > longest_address ||
      !is_dotted(text.substr(0, at), "#$&'*+-/=?^_`{|}~") || !is_dotted(text.substr(at + 1), "-")) {
    return std::nullopt;
  }
  return std::string(text);
}

std::string compose_mail(const std::string& from, const std::string& to, std::string_view subject,
                         std::string_view text) {
  std::string mail = fmt::format(
      "Date: {:%a, %d %b %Y %T} +0000\r\nFrom: Vedette <{}>\r\nTo: <{}>\r\nMessage-ID: <{}{}>\r\n"
      "Subject: {}\r\nAuto-Submitted: auto-generated\r\nMIME-Version: 1.0\r\n"
      "Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: 8bit\r\n\r\n",
      fmt::gmtime(std::time(nullptr)), from, to, hexadecimal(random_bytes(12)),
      from.substr(from.find('@')), header_text(subject));
  for (const std::string_view line : lines_of(text)) mail += printable(line) + "\r\n";
  return mail;
}

}  // namespace vedette::host
