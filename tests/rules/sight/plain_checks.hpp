#pragma once

#include "rules/umpire/state/truth.hpp"

namespace vedette::test {

struct PairsCompared {
  int all = 0;
  /// Those on which the sampler allowed more than one verdict.
  int in_doubt = 0;
  /// Those with a verdict that is not empty.
  int in_sight = 0;
};

/// Requires each pair's verdict, and each viewer's clouds, to be what the plain version allows.
void check_each_pair(const Truth& truth, PairsCompared& compared);

/// Requires what each viewer and group makes of each unit to follow from all the pairs, kept or
/// not.
void check_what_is_shared(const Truth& truth);

/// Requires the same appearances and clouds as when sight is built from nothing.
void check_against_a_rebuild(const Truth& truth);

}  // namespace vedette::test
