#pragma once

// Directions, in integers, so that every machine turns alike.

#include <cstdint>

#include "rules/board/table/point.hpp"

namespace vedette {

/// In ten-thousandths of a degree, clockwise from the top edge of the board, and under a full turn.
using Facing = std::int64_t;

inline constexpr Facing one_degree = whole_length;
inline constexpr Facing quarter_turn = 90 * one_degree;
inline constexpr Facing full_turn = 4 * quarter_turn;

Facing facing_of(double degrees);
/// Rounded down. 0 for no offset.
Facing bearing_of(Point offset);
Facing to_nearest_degree(Facing facing);
/// The shorter way round.
Facing turn_between(Facing first, Facing second);
/// The facing may be any number of turns.
Point offset_towards(Facing facing, Length length);

}  // namespace vedette
