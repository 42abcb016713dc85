#pragma once

#include <span>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Makes the moves together, step by step. After each step, standing orders may halt a mover or
/// fire on it.
void make_moves(const ResolutionContext& context, std::span<const v1::Move> moves);

}  // namespace vedette
