#pragma once

// Numbers as spreadsheets show them, in any country.

#include <optional>
#include <string>
#include <string_view>

namespace vedette {

/// The decimal mark, '.' or ',', if the cell's leading number shows it unambiguously.
std::optional<char> decimal_mark_shown_by(std::string_view cell);
/// Whether the cell's number is ambiguous, like 1,250: one and a quarter, or over a thousand.
bool needs_decimal_mark(std::string_view cell);
/// Rewrites the cell's leading number in TOML's form: "1.250,50 yards" gives "1250.5 yards". `mark`
/// is the decimal mark to assume if it is ambiguous. Any other cell is returned unchanged.
std::string with_plain_number(std::string_view cell, char mark);
/// Whether a result of `with_plain_number` is only a number.
bool is_plain_number(std::string_view text);

}  // namespace vedette
