#pragma once

// What a VASSAL module may hold. docs/modules.md states each of these.

#include <cstdint>
#include <stdexcept>

namespace vedette::vassal {

inline constexpr std::size_t most_entries = 50'000;
inline constexpr std::uint64_t most_unpacked_bytes = std::uint64_t{2048} << 20U;
inline constexpr std::size_t largest_build_file_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t largest_saved_game_bytes = std::size_t{128} << 20U;
inline constexpr std::size_t largest_picture_bytes = std::size_t{384} << 20U;
inline constexpr std::uint64_t most_megapixels = 256;
inline constexpr std::size_t deepest_element = 64;
inline constexpr std::size_t most_pieces = 50'000;
/// Over all pieces, once their prototypes are spliced in.
inline constexpr std::size_t most_trait_bytes = std::size_t{512} << 20U;
inline constexpr std::size_t most_boards_in_a_layout = 64;
inline constexpr std::size_t most_zone_corners = 20'000;
inline constexpr std::size_t most_grid_cells = 250'000;

/// Why a module cannot be imported. `import_module` adds the file's name.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace vedette::vassal
