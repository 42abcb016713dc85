#pragma once

#include <cstdint>

#include "rules/board/tags.hpp"

namespace vedette {

/// Its values are given out by a rule set's vocabulary.
enum class Terrain : std::uint8_t {};
using TerrainSet = TagSet<Terrain>;

/// What the board is wherever a scenario puts nothing else.
inline constexpr Terrain bare_ground{0};

}  // namespace vedette
