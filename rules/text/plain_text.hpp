#pragma once

// Tidying of text from users' files.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/text/source.hpp"

namespace vedette {

/// "FILE:LINE:COLUMN" for a byte offset in the text.
std::string place_in(std::string_view name, std::string_view text, std::size_t offset);

/// For a byte of UTF-8.
inline bool is_inside_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// Strips whitespace from both ends, including no-break spaces.
std::string_view trimmed(std::string_view text);
/// ASCII only.
std::string lower_case(std::string_view text);
/// Trimmed, in lower case, and with a hyphen for each space or underscore.
std::string folded(std::string_view word);
/// Splits at any of the separators, trims the parts, and drops the empty ones.
std::vector<std::string> parts_of(std::string_view text, std::string_view separators);
/// Includes empty lines.
std::vector<std::string_view> lines_of(std::string_view text);
bool is_digits(std::string_view text);
/// Nothing unless the whole text is a number within these bounds.
std::optional<int> whole_number_in(std::string_view text, int least, int most);
/// Nothing unless the whole text is a finite number.
std::optional<double> decimal_in(std::string_view text);

}  // namespace vedette
