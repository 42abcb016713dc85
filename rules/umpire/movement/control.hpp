#pragma once

#include <span>
#include <vector>

#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// The enemies, seen or not, whose zones of control stop these units where they now stand. On a
/// table, a zone that they were already in at `from` does not, or they could never leave it.
std::vector<UnitIndex> controllers_of(const Truth& truth, std::span<const UnitIndex> units,
                                      std::optional<Spot> from);

}  // namespace vedette
