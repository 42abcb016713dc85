#pragma once

#include <cstdint>
#include <vector>

#include "rules/formats/import/tiled_document.hpp"

namespace vedette {

/// The four flag bits of a hex tile's number: three flips and a rotation.
inline constexpr std::uint32_t tile_flags = 0xf000'0000;

/// The tiles of a layer or of one chunk, row by row and without their flags. It never decompresses
/// more than `count` tiles, and throws InputError unless there are exactly that many.
std::vector<std::uint32_t> read_tile_numbers(const TiledDocument& document, pugi::xml_node layer,
                                             pugi::xml_node holder, std::size_t count);

/// The node that has a layer's encoding, and its tiles or chunks.
pugi::xml_node data_of(pugi::xml_node layer);

}  // namespace vedette
