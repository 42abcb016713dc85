#pragma once

// Angles and directions. Integer arithmetic gives the same results on every machine.

#include <cstdint>

#include "rules/board/table/point.hpp"

namespace vedette {

/// In ten-thousandths of a degree, clockwise from the top edge of the board, and under a full turn.
using Facing = std::int64_t;

inline constexpr Facing one_degree = whole_length;
inline constexpr Facing quarter_turn = 90 * one_degree;
inline constexpr Facing full_turn = 4 * quarter_turn;

Facing facing_of(double degrees);
/// The direction of `offset`, rounded down. 0 for a zero offset.
Facing bearing_of(Point offset);
Facing to_nearest_degree(Facing facing);
/// The smaller angle between two facings.
Facing turn_between(Facing first, Facing second);
/// The offset of `length` in the direction `facing`, which may exceed a full turn.
Point offset_towards(Facing facing, Length length);

}  // namespace vedette
