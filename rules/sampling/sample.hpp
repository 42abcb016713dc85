#pragma once

#include <cstdint>

#include "rules/sampling/evidence.hpp"
#include "rules/umpire/game.hpp"

namespace vedette::sampling {

/// A whole game that the dossier's seat could not tell from the real one by its present view. It
/// follows from the dossier and the seed. Throws std::runtime_error if it finds none.
Game sample_of(const Evidence& evidence, std::int64_t seed);

}  // namespace vedette::sampling
