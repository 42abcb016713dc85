#pragma once

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void resolve_refereeing(const ResolutionContext& context, const v1::Order& order);

/// Whether the order changes the board, and so is kept as a correction during a review.
bool is_correction(const v1::Order& order);

/// Makes the corrections that are on the desk, and takes them off it.
void make_corrections(const ResolutionContext& context);

}  // namespace vedette
