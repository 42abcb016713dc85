#pragma once

#include <vector>

#include "rules/sampling/sample_builder.hpp"

namespace vedette::sampling {

/// Units that give the seat exactly its contacts. Throws std::runtime_error if it finds none.
std::vector<SampledUnit> account_for_contacts(const SampleBuilder& builder, SeededRandom& random);

/// A random expected unit of `side`, of `type` if there is one. An empty `side` means any side.
SampledUnit likely_unit(const SampleBuilder& builder, const std::string& side,
                        const std::string& type, SeededRandom& random);

}  // namespace vedette::sampling
