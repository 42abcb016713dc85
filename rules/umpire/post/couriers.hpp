#pragma once

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Between two turns: each courier rides, and may arrive or be taken.
void ride_couriers(const ResolutionContext& context);

}  // namespace vedette
