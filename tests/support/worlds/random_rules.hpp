#pragma once

#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {

/// A random campaign under any of the four policies, with a few random house rules that shape
/// sight. It may have formations, patrols, smoke, and a table in centimetres.
Sketch random_house_campaign(Random& random);

}  // namespace vedette::test
