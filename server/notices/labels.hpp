#pragma once

// People's own words, where they must stay short and on one line.

#include <algorithm>
#include <string>
#include <string_view>

#include "rules/text/plain_text.hpp"

namespace vedette::host {

inline std::size_t characters_in(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_inside_a_character));
}

/// Trimmed, with one space for each run of spaces and line breaks, and without the marks that turn
/// the direction of what follows. Past `most_characters`, it ends in an ellipsis.
std::string one_line(std::string_view text, std::size_t most_characters);

std::string replace_all(std::string text, std::string_view old, std::string_view substitute);

}  // namespace vedette::host
