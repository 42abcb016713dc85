#pragma once

// Numbers as spreadsheets show them, in any country.

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// The decimal mark, '.' or ',', if the number that the cell starts with leaves no doubt of it.
std::optional<char> decimal_mark_shown_by(std::string_view cell);
/// Whether its number is like 1,250, which is either one and a quarter or over a thousand.
bool needs_decimal_mark(std::string_view cell);
/// With the number that it starts with written as TOML would have it: "1.250,50 yards" gives
/// "1250.5 yards". `mark` settles one that needs it. Any other cell is given back as it is.
std::string with_plain_number(std::string_view cell, char mark);
/// Whether that left nothing but a number.
bool is_plain_number(std::string_view text);

}  // namespace vedette
