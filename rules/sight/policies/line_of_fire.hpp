#pragma once

#include "rules/board/board.hpp"
#include "rules/sight/policies/tactical.hpp"

namespace vedette {

/// Whether a firer has a line of its own to a target that its side observes, at whatever range. It
/// follows from the board alone, so a seat can work it out.
bool has_line_of_fire(const Board& board, const Obstacles& obstacles, const Stand& firer,
                      const Stand& target);

}  // namespace vedette
