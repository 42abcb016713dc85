#pragma once

#include "rules/rulebook/rulebook.hpp"

namespace vedette {

/// A gap beyond which no pair of units has a verdict under these conditions, if the policy sees no
/// farther than `policy_reach`. It is `unlimited_range` unless some rule that asks nothing of the
/// units limits it.
Length longest_range(const Rulebook& book, const Board& board, const Conditions& conditions,
                     Length policy_reach);

}  // namespace vedette
