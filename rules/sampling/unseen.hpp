#pragma once

#include <vector>

#include "rules/sampling/sample_builder.hpp"

namespace vedette::sampling {

/// Adds units for the lost contacts, and then for the expected units not yet accounted for, each
/// where the seat would not see it. A unit with no such place is left out.
void add_unseen(const SampleBuilder& builder, std::vector<SampledUnit>& sampled_units,
                SeededRandom& random);

}  // namespace vedette::sampling
