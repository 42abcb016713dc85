#pragma once

#include <optional>

#include "rules/formats/attachments.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Reads `[map.picture]`, or a plain path given instead of the table.
std::optional<Picture> read_picture(const TomlValue& value, const Board& board, Attachments& files);

}  // namespace vedette
