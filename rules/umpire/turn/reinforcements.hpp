#pragma once

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Brings on the units due for the sides whose turn is starting. Those that cannot enter try again
/// next turn.
void bring_on_reinforcements(const ResolutionContext& context);

}  // namespace vedette
