#pragma once

#include <span>
#include <string>
#include <string_view>

namespace vedette {

/// The remedy for a word that is not one of `choices`: the nearest if one is near, or else a list.
std::string suggestion_for(std::string_view word, std::span<const std::string> choices);

}  // namespace vedette
