#include "rules/text/decoding.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <memory>
#include <set>

#include <fmt/core.h>
#include <iconv.h>
#include <uchardet.h>

#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t bytes_to_judge_by = 65'536;

struct Converted {
  /// The text up to the first invalid byte.
  std::string text;
  bool is_whole = false;
};

Converted converted_from(const char* encoding, std::string_view bytes) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return {};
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

bool is_binary(std::string_view bytes) {
  return std::ranges::count_if(bytes.substr(0, 1024), [](unsigned char byte) {
           return byte < '\t' || (byte > '\r' && byte < ' ');
         }) > 2;
}

/// Whether any line has letters beyond ASCII, in sound UTF-8.
bool has_a_line_of_utf8(std::string_view bytes) {
  return std::ranges::any_of(lines_of(bytes), [](std::string_view line) {
    return std::ranges::any_of(line, [](unsigned char byte) { return byte >= 0x80; }) &&
           printable(line) == line;
  });
}

std::string code_page_of(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  const std::string name = uchardet_get_charset(detector.get());
  return name == "ISO-8859-1" ? "WINDOWS-1252" : name;
}

/// Nobody saves a spreadsheet in these. uchardet names them when it has too few letters to go by.
bool is_far_fetched(const std::string& code_page) {
  static const std::set<std::string> names{"",
                                           "IBM852",
                                           "IBM865",
                                           "ISO-8859-3",
                                           "ISO-8859-4",
                                           "ISO-8859-10",
                                           "ISO-8859-13",
                                           "ISO-8859-15",
                                           "ISO-8859-16",
                                           "MAC-CENTRALEUROPE",
                                           "VISCII",
                                           "WINDOWS-1258"};
  return names.contains(code_page);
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

/// How much of the text is the values of `base64` keys.
std::size_t packed_bytes_in(std::string_view text) {
  const auto is_base64 = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '+' || letter == '/' || letter == '=' ||
           letter == '\n' || letter == '\r';
  };
  constexpr std::string_view key = "base64";
  std::size_t bytes = 0;
  for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key)) {
    text.remove_prefix(at + key.size());
    const std::string_view opening = text.substr(0, text.find_first_not_of(" ='\""));
    text.remove_prefix(opening.size());
    if (!opening.ends_with('"') && !opening.ends_with('\'')) continue;
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_base64) - text.begin());
    bytes += length;
    text.remove_prefix(length);
  }
  return bytes;
}

void check_size(const SourceFile& file, std::string_view text) {
  if (text.size() <= largest_file_bytes) return;
  const std::size_t packed = packed_bytes_in(text);
  const bool is_by_text = text.size() - packed > largest_file_bytes;
  if (!is_by_text && text.size() <= largest_packed_bytes) return;
  throw FileTooLarge(fmt::format("{}:1:1: the file is over the limit of {} MiB{}",
                                 printable(file.name),
                                 (is_by_text ? largest_file_bytes : largest_packed_bytes) >> 20U,
                                 is_by_text ? "" : ", with its pictures"));
}

Converted from_a_code_page(const SourceFile& file, std::size_t first_doubt) {
  const std::string_view bytes = file.text;
  const std::size_t line = bytes.substr(0, first_doubt).rfind('\n') + 1;
  const std::string code_page =
      code_page_of(bytes.substr(line > 1024 ? line : 0, bytes_to_judge_by));
  Converted found = converted_from(code_page.c_str(), bytes);
  if (!is_far_fetched(code_page) && found.is_whole) return found;
  Converted western = converted_from("WINDOWS-1252", bytes);
  if (western.text == found.text) return western;
  throw InputError(place_in(file.name, bytes, first_doubt) +
                   ": there are too few accented letters to tell the file's encoding by, so this "
                   "one is ambiguous; save the file as UTF-8");
}

Converted decoded(const SourceFile& file, const char* code_page) {
  const std::string_view bytes = file.text;
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
    return converted_from("UTF-16", bytes);
  if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
    return converted_from(bytes[0] == '\0' ? "UTF-16BE" : "UTF-16LE", bytes);
  Converted utf8 = converted_from("UTF-8", bytes);
  if (utf8.is_whole) return utf8;
  if (code_page != nullptr) return converted_from(code_page, bytes);
  if (is_binary(bytes)) return {};
  return has_a_line_of_utf8(bytes) ? utf8 : from_a_code_page(file, utf8.text.size());
}

}  // namespace

std::string text_in(const SourceFile& file, const char* code_page) {
  check_size(file, file.text);
  if (file.text.starts_with("PK\3\4"))
    throw InputError(printable(file.name) + ":1:1: this is a workbook or an archive, not text");
  if (file.text.starts_with("\xd0\xcf\x11\xe0")) {
    throw InputError(
        printable(file.name) +
        ":1:1: this is an old or locked workbook; save a roster as .xlsx, .ods or CSV");
  }
  auto [text, is_whole] = decoded(file, code_page);
  if (is_whole ? text.find('\0') != std::string::npos && is_binary(text) : is_binary(file.text)) {
    throw InputError(printable(file.name) +
                     ":1:1: this is a packed or binary file of an unknown kind, and not text");
  }
  std::size_t start = 0;
  while (text.compare(start, 3, "\xef\xbb\xbf") == 0) start += 3;
  text = with_line_feeds(text.substr(start));
  if (const std::size_t zero = text.find('\0'); !is_whole || zero != std::string::npos) {
    throw InputError(place_in(file.name, text, std::min(zero, text.size())) +
                     ": what follows is not text in the same encoding; save the file as UTF-8");
  }
  check_size(file, text);
  return std::move(text);
}

}  // namespace vedette
