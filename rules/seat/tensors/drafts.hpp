#pragma once

#include "rules/seat/tensors/options.hpp"

namespace vedette::tensors {

/// A verb's order, unchecked, and lacking only its aim. Nothing if the verb would do nothing, or
/// plainly cannot be used now.
std::optional<v1::Order> draft_for(const Options& options);

/// Aims a draft at a place. A move goes there in one step.
void aim_at(v1::Order& order, const Options& options, Spot spot);

}  // namespace vedette::tensors
