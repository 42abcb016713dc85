#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "rules/board/counter.hpp"

namespace vedette {

inline constexpr std::size_t most_faces_of_a_counter = 8;
inline constexpr std::size_t longest_factors = 32;
/// Of a picture on a counter.
inline constexpr std::uint32_t longest_face_side = 1024;

/// One side of a counter.
struct Face {
  std::string factors;
  /// A picture's id, or empty.
  std::string picture;
  /// What the unit takes when this face is turned up.
  std::optional<std::uint32_t> strength;
  std::optional<Movement> movement;

  friend bool operator==(const Face&, const Face&) = default;
};

/// By the usual convention, factors such as "4-6" or "6-4-8" start with the strength and end with
/// the movement. Any others give neither.
Face face_with(std::string factors);

}  // namespace vedette
