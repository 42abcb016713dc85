#include "rules/text/plain_text.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <iconv.h>

#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

struct Converted {
  /// The text up to the first invalid byte.
  std::string text;
  bool is_whole = false;
};

Converted converted_from(const char* encoding, std::string_view bytes) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw std::runtime_error(fmt::format("this system cannot read {}", encoding));
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  // iconv does not write to its input.
  char* input = const_cast<char*>(bytes.data());
  std::size_t unread = bytes.size();
  std::string text(3 * bytes.size(), '\0');
  char* output = text.data();
  std::size_t room = text.size();
  if (unread > 0) iconv(converter.get(), &input, &unread, &output, &room);
  text.resize(text.size() - room);
  return {std::move(text), unread == 0};
}

bool is_beyond_ascii(char byte) {
  return static_cast<unsigned char>(byte) >= 0x80;
}

/// Whether it has a run of bytes that is common in UTF-8, and nonsense in Windows-1252.
bool has_some_utf8(std::string_view bytes) {
  const auto continues = [&](std::size_t index) {
    return index < bytes.size() && (static_cast<unsigned char>(bytes[index]) & 0xc0U) == 0x80U;
  };
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const auto byte = static_cast<unsigned char>(bytes[index]);
    const bool is_latin_or_cyrillic =
        (byte >= 0xc2 && byte <= 0xc5) || byte == 0xd0 || byte == 0xd1;
    if (continues(index + 1) && (is_latin_or_cyrillic || (byte >= 0xe0 && continues(index + 2)))) {
      return true;
    }
  }
  return false;
}

Converted decoded(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    return converted_from("UTF-16", bytes);
  }
  if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
    return converted_from(bytes[0] == '\0' ? "UTF-16BE" : "UTF-16LE", bytes);
  }
  if (std::ranges::none_of(bytes, is_beyond_ascii)) return {std::string(bytes), true};
  Converted as_utf8 = converted_from("UTF-8", bytes);
  // A file that is partly UTF-8 is damaged, and guessing an encoding would garble its names.
  if (as_utf8.is_whole || has_some_utf8(bytes)) return as_utf8;
  return converted_from("WINDOWS-1252", bytes);
}

std::string with_line_feeds(std::string text) {
  std::size_t kept = 0;
  char previous = '\0';
  for (const char letter : text) {
    if (letter != '\n' || previous != '\r') text[kept++] = letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  text.resize(kept);
  return text;
}

void check_size(const SourceFile& file, std::size_t bytes) {
  if (bytes <= largest_file_bytes) return;
  throw InputError(fmt::format("{}:1:1: the file is over the limit of {} MiB", printable(file.name),
                               largest_file_bytes >> 20U));
}

}  // namespace

std::string text_in(const SourceFile& file) {
  check_size(file, file.text.size());
  if (file.text.starts_with("PK\3\4") || file.text.starts_with("\xd0\xcf\x11\xe0")) {
    throw InputError(printable(file.name) +
                     ":1:1: this is a workbook or an archive, not text; save a roster as CSV");
  }
  auto [text, is_whole] = decoded(file.text);
  std::size_t start = 0;
  while (text.compare(start, 3, "\xef\xbb\xbf") == 0) start += 3;
  text = with_line_feeds(text.substr(start));
  if (const std::size_t zero = text.find('\0'); !is_whole || zero != std::string::npos) {
    throw InputError(place_in(file.name, text, std::min(zero, text.size())) +
                     ": what follows is not text in the same encoding; save the file as UTF-8");
  }
  check_size(file, text.size());
  return std::move(text);
}

std::string place_in(std::string_view name, std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return fmt::format("{}:{}:{}", printable(name), std::ranges::count(before, '\n') + 1,
                     before.size() - (before.rfind('\n') + 1) + 1);
}

std::string_view trimmed(std::string_view text) {
  for (std::size_t length = 0; length != text.size();) {
    length = text.size();
    for (const std::string_view space : {" ", "\t", "\n", "\xc2\xa0"}) {
      while (text.starts_with(space)) text.remove_prefix(space.size());
      while (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string folded(std::string_view word) {
  std::string plain = lower_case(trimmed(word));
  std::ranges::replace_if(plain, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
  return plain;
}

std::vector<std::string> parts_of(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    if (!trimmed(part).empty()) parts.emplace_back(trimmed(part));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
  }
  return parts;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start <= text.size(); start += lines.back().size() + 1) {
    lines.push_back(text.substr(start, text.find('\n', start) - start));
  }
  return lines;
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace vedette
