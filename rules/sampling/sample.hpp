#pragma once

#include <cstdint>

#include "rules/sampling/evidence.hpp"
#include "rules/umpire/game.hpp"

namespace vedette::sampling {

/// A complete game that matches the current view of the evidence's seat. It depends only on
/// `evidence` and `seed`. Throws std::runtime_error if it finds none.
Game sample_of(const Evidence& evidence, std::int64_t seed);

}  // namespace vedette::sampling
