#pragma once

#include <vector>

#include "rules/sampling/sample_builder.hpp"

namespace vedette::sampling {

/// Adds the contacts that are at large, and then the expected units that nothing yet accounts for,
/// each where the seat would not see it. One that finds no such place is left out.
void add_unseen(const SampleBuilder& builder, std::vector<SampledUnit>& sampled_units,
                SeededRandom& random);

}  // namespace vedette::sampling
