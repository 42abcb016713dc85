#pragma once

#include <vector>

#include "rules/sampling/sample_builder.hpp"

namespace vedette::sampling {

/// Units that give the seat each of its contacts, and no other. Throws std::runtime_error if it
/// finds none.
std::vector<SampledUnit> account_for_contacts(const SampleBuilder& builder, SeededRandom& random);

/// One of the expected units of that side, of that type if any is. The side may be empty.
SampledUnit likely_unit(const SampleBuilder& builder, const std::string& side,
                        const std::string& type, SeededRandom& random);

}  // namespace vedette::sampling
