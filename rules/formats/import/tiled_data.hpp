#pragma once

#include <cstdint>
#include <vector>

#include "rules/formats/import/tiled_document.hpp"

namespace vedette {

/// All four of a hex tile's flags: three flips and a turn.
inline constexpr std::uint32_t tile_flags = 0xf000'0000;

/// The tiles of a layer, or of one chunk of it, row by row and without their flags. It never
/// unpacks more than `count`, and throws InputError unless there are just so many.
std::vector<std::uint32_t> read_tile_numbers(const TiledDocument& document, pugi::xml_node layer,
                                             pugi::xml_node holder, std::size_t count);

/// The node that has a layer's encoding, and its tiles or chunks.
pugi::xml_node data_of(pugi::xml_node layer);

}  // namespace vedette
