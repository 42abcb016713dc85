#pragma once

#include <cstdint>

#include "rules/board/tags.hpp"

namespace vedette {

/// The values are assigned at run time by the rule set's vocabulary.
enum class Terrain : std::uint8_t {};
using TerrainSet = TagSet<Terrain>;

/// The default terrain, wherever a scenario places no other.
inline constexpr Terrain bare_ground{0};

}  // namespace vedette
