#pragma once

#include <optional>

#include "rules/formats/enclosures.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

/// Reads `[map.picture]`, or a lone path in its place.
std::optional<Picture> read_picture(const TomlValue& value, const Board& board, Enclosures& files);

}  // namespace vedette
