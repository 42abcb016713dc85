#pragma once

// Text as people type it, and as their programs save it.

#include <string>
#include <string_view>
#include <vector>

#include "rules/text/source.hpp"

namespace vedette {

/// In UTF-8 with no byte order mark, and with each line ended by a line feed. The file may be in
/// UTF-8, UTF-16 or Windows-1252. Throws InputError if it is not, or is over the size limit.
std::string text_in(const SourceFile& file);

/// "FILE:LINE:COLUMN", for a byte of the text.
std::string place_in(std::string_view name, std::string_view text, std::size_t offset);

/// Without spaces at either end, no-break ones included.
std::string_view trimmed(std::string_view text);
/// Of the letters A to Z.
std::string lower_case(std::string_view text);
/// Trimmed, in lower case, and with a hyphen for each space or underscore.
std::string folded(std::string_view word);
/// The trimmed parts between any of the separators, but for empty ones.
std::vector<std::string> parts_of(std::string_view text, std::string_view separators);
/// All of them, empty ones too.
std::vector<std::string_view> lines_of(std::string_view text);
bool is_digits(std::string_view text);

}  // namespace vedette
