#pragma once

// Decoding and tidying of text from users' files.

#include <string>
#include <string_view>
#include <vector>

#include "rules/text/source.hpp"

namespace vedette {

/// The file's text as UTF-8, with LF line endings and no byte order mark. The file may be UTF-8,
/// UTF-16 or Windows-1252. Throws InputError if it is none of these, or is over the size limit.
std::string text_in(const SourceFile& file);

/// "FILE:LINE:COLUMN" for a byte offset in the text.
std::string place_in(std::string_view name, std::string_view text, std::size_t offset);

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

}  // namespace vedette
