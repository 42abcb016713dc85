#pragma once

#include <span>
#include <string>
#include <string_view>

namespace vedette {

/// A hint for a word that is not in `choices`: the closest match if any is close, or else a list.
std::string suggestion_for(std::string_view word, std::span<const std::string> choices);

}  // namespace vedette
