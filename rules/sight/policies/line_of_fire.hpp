#pragma once

#include "rules/board/board.hpp"
#include "rules/sight/policies/tactical.hpp"

namespace vedette {

/// Whether the firer itself has a line to a target that its side observes, ignoring range. This
/// depends only on the board, so a seat can compute it.
bool has_line_of_fire(const Board& board, const Obstacles& obstacles, const Stand& firer,
                      const Stand& target);

}  // namespace vedette
