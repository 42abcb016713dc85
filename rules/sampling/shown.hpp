#pragma once

#include <vector>

#include "rules/sampling/sample_builder.hpp"

namespace vedette::sampling {

/// Units that give the seat each of its contacts, and no other. Throws std::runtime_error if it
/// finds none.
std::vector<Phantom> account_for_contacts(const Stage& stage, Lots& lots);

/// One of the expected units of that side, of that type if any is. The side may be empty.
Phantom likely_unit(const Stage& stage, const std::string& side, const std::string& type,
                    Lots& lots);

}  // namespace vedette::sampling
