#pragma once

// The server's log: one JSON object a line, on standard error. Any thread may write to it.

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace vedette::logging {

enum class Level : std::uint8_t { debug, info, warning, error };

/// The value must never be a token, text from a client, or anything on the board.
using Field = std::pair<std::string_view, std::string_view>;

/// Stops anyone from flooding the log. The next line written says how many were skipped.
inline constexpr int most_lines_a_minute_for_an_event = 30;

void set_level(Level least);
void write(Level level, const char* event, std::initializer_list<Field> fields = {});

}  // namespace vedette::logging
